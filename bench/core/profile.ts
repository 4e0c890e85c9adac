export type Distance = "euclidean" | "cosine" | "manhattan" | "chebyshev";
