# yaml-language-server: $schema=SCHEMAS/config.schema.json
formatVersion: 1

# The prompt: YAML as here, plain text, Markdown, a character card or an Ollama Modelfile.
persona: PERSONA

# ollama:NAME, openai:NAME (with baseUrl), hf:USER/REPO[/FILE], a .gguf file or a safetensors folder.
model: MODEL

# The synthetic user. Named here, so that swapping the character's model does not swap the user's too. "script" needs no model.
userModel: USER_MODEL

# Bundled ids (see "driftbench list") and your own files. Fewer or shorter conversations may be too few to pass.
# For a release, replace this list, repeats and turns with "suite: release".
scenarios:
  - ordinary-day
  - past-midnight
  - hard-week
  - terse-user
  - scenario.yaml
languages: [LANGUAGES]
repeats: 3
# Keeps the first run short. Remove it for the full 40 to 60 turns, where most drift shows.
turns: 12
# RULES

# To test the bot that you ship, and not the bare model:
# bot:
#   url: http://127.0.0.1:3000/chat
# clock: none

# Limits on a rate (max), and rises that you accept (tolerance). Set them before you see results.
# gates:
#   wrong-time: { max: 0.05 }
#   repetition: { tolerance: 0.02 }
#   voice: false

# To compare every run with the file that "driftbench baseline RUN" writes:
# baseline: driftbench-baseline.json.gz
