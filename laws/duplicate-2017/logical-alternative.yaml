# After play: was unauthorized information used? The provisions are in unauthorized-information.yaml.

facts:
  logical-alternative:
    ask: Did the player who had the information have a logical alternative to the action chosen?
    type: yes-no
    by: director
    yes: There was a logical alternative
    no: There was no logical alternative
    law: 16B1(b)
    authority: WBF Commentary
    help: >-
      The test has two parts. A significant share of similar players, using the same methods, would seriously consider the
      other action, and some might choose it. To poll, find five or more players of that standard who have finished with the
      board and have not heard the story. Ask each alone. Give only the one hand, the scoring, the vulnerability, the pair's
      methods, and the legal calls and cards up to the decision. Do not mention the pause or remark, the action chosen or the
      result. Ask "What do you do?", then "What else did you consider?". After a misunderstanding, give the methods that the
      player believed in at the time. If nobody is free, poll later, or ask another director. What other tables did is no poll.
    examples:
      - {text: "Four of six bid on, two pass, and most of the bidders thought about passing.", answer: yes}
      - {text: "Most bid the slam, but some of those polled sign off in game.", answer: yes, source: "WBF Commentary, Example 10"}
      - {text: "The player says \"I was always going to bid\", but half of those polled pass.", answer: yes}
      - {text: "All six bid game, and none gives passing a serious thought.", answer: no}
      - {text: "Two of six glance at a pass, but nobody would ever choose it.", answer: no}
  action-suggested:
    ask: Did the information demonstrably suggest the chosen action over that alternative?
    type: yes-no
    by: director
    yes: The information demonstrably suggested the action chosen
    no: The information did not demonstrably suggest the action chosen
    law: 16B1(a)
    help: >-
      You must be able to show, in a sentence, why the information makes this action more attractive than the other. That it
      worked is not enough, and whether the player was really influenced does not matter. Once the players you poll have
      answered, tell them what happened and ask "What does that suggest about partner's hand?". If their answers point in
      opposite directions, nothing is demonstrably suggested. Compare the action with each logical alternative in turn.
    examples:
      - {text: "Partner passes slowly over a pre-empt, which shows values. The player bids on instead of passing.", answer: yes}
      - {text: "Partner makes a slow penalty double, which shows doubt. The player takes it out.", answer: yes}
      - {text: "Partner signs off slowly after asking for aces. The player raises to slam.", answer: yes}
      - {text: "Partner announces a natural 2D as a transfer and bids 2H. The player, with three hearts, runs to 3D.", answer: yes}
      - {text: "Partner invites game slowly, and could as well be too weak as too strong. The player accepts.", answer: no}
      - {text: "Partner's slow pass suggests bidding. The player passes, and that turns out well.", answer: no}
      - {text: "A 1H opening out of turn is cancelled, and a legal overcall then shows the same. Partner raises.", answer: no, source: "WBF Commentary, Law 28"}
  information-damage:
    ask: Did that choice get the side a better score than it could expect from the alternative?
    type: yes-no
    by: director
    yes: The choice gained at the opponents' expense
    no: The choice gained nothing
    law: [16B3, 12B1]
    help: >-
      Work out how the board might have gone after a legal choice, and compare that with the table score. If it could have gone
      several ways, weigh them all. Compare scores, not contracts. Answer yes even if the opponents went wrong afterwards,
      because that is the next question.
    examples:
      - {text: "The player bids 4S and makes it. After a pass the opponents would have made 4H.", answer: yes}
      - {text: "The player saves in 4S, and the opponents go on to 5H and fail by one trick.", answer: yes}
      - {text: "The player saves in 4S and loses 800. The opponents' game was worth 620.", answer: no}

decisions:
  use-of-information:
    title: Whether information from partner was used
    ask: [logical-alternative, action-suggested, information-damage]
    rules:
      - id: information-use.no-alternative
        any-of: information-use.no-infraction
        when: {logical-alternative: no}
        law: [16B1(b), 16B1(a), 16B3]
        say: Players of the same standard would have had no real alternative. The choice was legal, so I will not change the score for it.
      - id: information-use.not-suggested
        any-of: information-use.no-infraction
        when: {action-suggested: no}
        law: [16B1(a), 16B3]
        say: The information did not point to the action chosen. The choice was legal, so I will not change the score for it.
      - id: information-use.no-gain
        when: {logical-alternative: yes, action-suggested: yes, information-damage: no}
        law: [16B3, 16B1(a), 16B1(b), 12B1]
        say: That choice was not allowed, but it gained nothing. I will not change the score for it.
        then: [information-penalty]
      - id: information-use.adjust
        when: {logical-alternative: yes, action-suggested: yes, information-damage: yes}
        law: [16B3, 16B1(a), 16B1(b), 12B1]
        say: >-
          There was a real alternative, and the information pointed to the action chosen. That action gained, so I am changing
          the score. This does not say that anyone meant to take advantage.
        then: [disallowed-action, information-penalty, redress]

  use-of-withdrawn-action:
    title: Whether a withdrawn call or card was used
    ask: [logical-alternative, action-suggested, information-damage]
    rules:
      - id: withdrawn-use.no-alternative
        any-of: withdrawn-use.no-infraction
        when: {logical-alternative: no}
        law: [16C2, 16B1(b)]
        say: Players of the same standard would have had no real alternative. The choice was legal, so I will not change the score for it.
      - id: withdrawn-use.not-suggested
        any-of: withdrawn-use.no-infraction
        when: {action-suggested: no}
        law: 16C2
        say: What was taken back did not point to the action chosen. The choice was legal, so I will not change the score for it.
      - id: withdrawn-use.no-damage
        when: {logical-alternative: yes, action-suggested: yes, information-damage: no}
        law: [16C3, 16C2, 16B1(b), 12B1]
        say: That choice was not allowed, but it did no harm. I will not change the score for it.
      - id: withdrawn-use.adjust
        when: {logical-alternative: yes, action-suggested: yes, information-damage: yes}
        law: [16C3, 16C2, 16B1(b), 12B1]
        say: >-
          There was a real alternative, and what was taken back pointed to the action chosen. That action did harm, so I am
          changing the score.
        then: [disallowed-action, redress]

  disallowed-action:
    title: The disallowed action counts for nothing
    rules:
      - id: information-use.no-weight
        law: 12C1(c)
        authority: WBF Commentary
        do: Score the board from a legal alternative. Give the disallowed action no weight, even if most of those polled chose it.

  information-penalty:
    title: A penalty for using the information
    rules:
      - id: information-use.penalty
        law: [73C2, 73C1]
        do: You may also penalize a player who did not take care to avoid the advantage.

  poll-players:
    title: How to poll
    rules:
      - id: information-use.poll
        law: 16B1(b)
        authority: WBF Commentary
        do: >-
          To judge it after play, poll five or more players of the same standard, one at a time. Give the hand and the legal
          calls and cards, and say nothing of the incident or result. Ask what they would do, and what else they would consider.
