import type { Bot } from "driftbench";

// Stands for your product: it builds its own prompt, here with the simulated time in it.
const bot: Bot = async ({ messages, time, language, seed }) => {
  const prompt = `You are Juno, who keeps bees. It is ${time}. ${language === "de" ? "Antworte kurz auf Deutsch." : "Reply briefly."}`;
  const response = await fetch(`${process.env.BOT_SERVER}/chat/completions`, {
    method: "POST",
    body: JSON.stringify({
      model: "juno",
      seed,
      max_tokens: 80,
      messages: [{ role: "system", content: prompt }, ...messages],
    }),
  });
  const { choices } = await response.json();
  return { reply: choices[0].message.content, prompt };
};

export default bot;
