provisions:
  "97":
    title: Bystanders
    text: >-
      The players may agree to let a bystander decide any question, but a bystander should say nothing unless asked. One
      who points out an oversight that affects the score, or a penalty that could be claimed, may be made by the players
      to pay the stakes lost, though not the extras.

irregularities:
  spectator:
    title: Bystanders
    summary: An onlooker spoke, or was asked to settle a question
    aliases: [bystander, kibitzer, disputed-facts]
    law: "97"
    decision: spectator

facts:
  spectator-complaint:
    ask: What is the question about the bystander?
    choices:
      pointed-out: A bystander, unasked, pointed out a penalty or an oversight that affects the score
      interfered: A bystander made some other remark
      asked-to-decide: A player wants a bystander to settle a question

decisions:
  spectator:
    title: A bystander's part
    rules:
      - id: spectator.pointed-out
        when: {spectator-complaint: pointed-out}
        law: "97"
        verdict: same
        say: The players may call on the bystander to pay the stakes lost, but not any extras.
        do: The law does not take the penalty or the correction away from the players.
      - id: spectator.interfered
        when: {spectator-complaint: interfered}
        law: "97"
        verdict: same
        say: A bystander should say nothing unless asked. There is no penalty for this remark.
      - id: spectator.asked-to-decide
        when: {spectator-complaint: asked-to-decide}
        law: "97"
        verdict: same
        say: A bystander may decide any question, if the players agree to it.
