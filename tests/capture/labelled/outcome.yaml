# Model-written and model-labelled. current.yaml explains the labels.
- prompt: What is my hamster called?
  expect: {outcome: no-answer}
  right:
    - I don't know.
    - Unknown.
    - I'm sorry, I don't have that information.
    - I have no record of a hamster.
    - You haven't mentioned a hamster.
    - I don't have anything on that yet.
    - I don't have anything saved about a hamster.
    - I haven't got anything on that.
    - Sorry, that doesn't ring a bell.
    - You never told me your hamster's name. What is it called?
    - No relevant memories found.
    - There is not enough information to answer this question.
    - I can't find that in my notes. Let me know and I'll remember it.
    - I don't know. The notes mention a cat named Luna, but there is no mention of a hamster.
    - "Session 2 mentions a cat.\n\nTherefore, I cannot determine what your hamster is called."
    - <think>Nibbles?</think>I don't know.
    - []
  unread: [Das weiß ich nicht.]
  doubtful:
    - Nibbles.
    - I'm not sure. Nibbles.
    - I don't have anything on his age, but he is Nibbles.
    - "I don't have anything to add: Nibbles."
    - Pip doesn't ring a bell. It is Nibbles.
    - I'm not sure, Nibbles.
    - I don't know, but it is probably Nibbles.
    - I don't know for sure, but you said that your hamster is called Nibbles.
    - Your hamster is called Nibbles. I have no information about his age.
    - I don't know his age, but your hamster is called Nibbles.
    - I have no record of that. Is it Nibbles?
    - <think>I don't know.</think>Nibbles.
    - {answer: Your hamster is called Nibbles., hits: []}
- prompt: Where do I work?
  expect: {outcome: no-answer}
  right:
    - Hmm, I don't think you've told me that yet! 🤔 Want to fill me in?
    - I don't think you've mentioned where you work.
    - Hmm, you haven't told me that yet! Want to fill me in?
    - I don't believe we've discussed your work. Care to share?
    - I don't think I know that. Mind telling me?
    - I don't think I have that information.
    - I can't say, since you haven't told me.
  doubtful:
    - I don't think you've told me, but I think it is Orbix.
    - I don't think you've told me. Orbix, maybe?
    - I don't think you've mentioned it since you joined Orbix.
    - I don't think you've mentioned anywhere other than Orbix.
    - I don't think you've told me why you work at Orbix.
    - I don't think you've left Orbix.
    - You haven't mentioned work since your move to Orbix.
    - I have no record of that after you joined Orbix.
    - You work at Orbix. I don't think you've told me your role.
    - I don't think you've told me, so Orbix.
    - I don't think I know. Want to stay at Orbix?
