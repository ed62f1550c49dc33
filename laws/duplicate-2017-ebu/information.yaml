# Information from partner, from an opponent's manner and from outside the table.
cite-as: none

provisions:
  WB 2.9.1.2:
    title: A penalty for using unauthorized information
    text: >-
      One should be given if the player knew the law, and everyone consulted thinks that the action was plainly illegal. That
      holds whether or not the score is adjusted.
  WB 8.16.1.2: {title: Keeping quiet about outside information, text: A player who does not tell the director until the board is over gets the standard penalty.}
  WB 8.16.3:
    title: Weighting after an action is disallowed
    text: It gets no weight, and nor does any other that would have been disallowed. Its result may count if it could be reached legally.
  WB 8.16.6.1:
    title: Logical alternatives
    text: An action is one if about one in five similar players would seriously consider it, and more than an isolated one would choose it.
  WB 8.73:
    title: Pauses and questions
    text: >-
      Deciding whether to signal is not usually a bridge reason for a pause. Following up an incomplete explanation is a bridge
      reason for a question. A reasonable pause at trick one, by declarer or third hand, normally neither misleads nor informs.

  16B1(a):
    readings:
      - authority: WB 8.16.2
        text: >-
          Normally a slow pass invites action, a slow minimum bid after a pass on the right has extra values, and a slow penalty
          double invites removal. After a slow sign-off in Blackwood, partner normally has to pass (section 8.16.4).
  16B1(b): {readings: [{authority: WB 8.16.6.1, text: "About one in five has to consider it seriously, and more than an isolated one has to choose it."}]}
  16D1: {readings: [{authority: WB 8.16.1.2, text: Keeping quiet until the board is over costs the standard penalty.}]}
  73C2: {readings: [{authority: WB 2.9.1.2, text: Penalize a player who knew the law and did what everyone consulted finds plainly illegal.}]}
  73E2: {readings: [{authority: WB 8.73, text: "Deciding whether to signal is not usually a bridge reason. A reasonable pause at trick one normally misleads nobody."}]}

facts:
  bridge-reason:
    test: There must have been a real decision, and not just whether to signal, unless the EBU requires or allows the pause.
    law: [73E2, 73D1, 73D3, WB 8.73]
    help: >-
      Ask "What were you thinking about?", and check the answer against the hand. There must have been a real decision for a
      player of that standard. If in doubt, ask a few such players whether they need to think. Daydreaming is not a bridge reason,
      and nor, usually, is deciding whether to signal. These are: the pause after a jump bid, and following up an incomplete
      explanation. So is a reasonable pause at trick one, before dummy plays or by third hand, even with a singleton.
    examples:
      - {text: A defender with the ace thinks about whether to duck., answer: yes}
      - {text: "Third hand takes a moment at trick one to plan the defence, holding a singleton.", answer: yes, source: WB 8.73}
      - {text: "At trick five, a defender pauses before playing a singleton.", answer: no, source: Law 73D2}
      - {text: A defender with two small cards stops to decide whether to give count., answer: no, source: WB 8.73}
  misled-by:
    choices:
      manner: {label: "A pause, haste, remark, question or manner, other than those below", means: The complaint is about an opponent's tempo or manner}
      trick-one: {label: "A reasonable pause at trick one, by declarer or third hand", means: It was a reasonable pause at trick one}
      signal: {label: A pause to decide whether to signal, means: "{Offender} paused to decide whether to signal"}
      follow-up: {label: A question after an incomplete explanation, means: The question followed up an incomplete explanation}
  logical-alternative:
    test: >-
      Poll similar players using these methods: about one in five must seriously consider it, and more than an isolated one
      choose it.
    law: [16B1(b), WB 8.16.6.1]
    help: >-
      The test has two parts. At least about one in five similar players, using the same methods, would seriously consider the
      other action, and more than an isolated one would choose it. To poll, find five or more players of that standard who have
      finished with the board. Ask each alone. Give only the one hand, the scoring, the vulnerability, the pair's methods, and the
      legal calls and cards so far. Do not mention the pause or remark, the action chosen or the result. Ask "What do you do?", then
      "What else did you consider?". After a misunderstanding, give the methods that the player believed in at the time. After a
      slow sign-off in Blackwood, passing is normally an alternative, unless the player has an unshown useful void or the higher of
      two possible numbers of key cards.
    examples:
      - {text: "Four of six bid on, two pass, and most of the bidders thought about passing.", answer: yes}
      - {text: "The player says \"I was always going to bid\", but half of those polled pass.", answer: yes}
      - {text: "Nine of ten bid at once, and only the tenth thinks about passing.", answer: no, source: WB 8.16.6.1}
      - {text: "Four of twelve think hard about passing, but only one does pass.", answer: no, source: WB 8.16.6.1}
  action-suggested:
    test: It must demonstrably suggest it over that alternative.
    authority: WB 8.16.2
    help: >-
      Normally a slow pass suggests bidding on, a slow minimum bid after a pass on the right shows extra values, and a slow penalty
      double suggests taking it out. Otherwise you must be able to show, in a sentence, why the information makes this action more
      attractive than the other. That it worked is not enough, and whether the player was really influenced does not matter. Tell
      those polled what happened, and ask what it suggests. If their answers point in opposite directions, nothing is demonstrably
      suggested.
  extraneous-stage:
    choices:
      kept-quiet: {label: "Play has ended, and the player knew earlier but kept quiet", means: The player kept quiet until the board was over}
  extraneous-remedy:
    test: Prefer one that gives a real result; seats or cards may be changed only before any call, and if the event allows.
    law: [16D2, 16D3, WB 3.3.10, WB 7.6.2.4]
    help: >-
      Prefer whatever still gives a real result. At teams of four, redeal a board that the other table has not played. Reseating
      suits knowledge of one hand only. Playing on suits a small matter. Give up the board only if it cannot be played fairly.
    choices:
      wrong-number:
        label: "Stop it: they saw its results by entering the wrong number, as either side could have prevented"
        means: The table saw the results by entering the wrong board number
      playing-director:
        label: "Stop it: you are playing, and learnt too much by ruling on it"
        means: A playing director learnt too much by ruling on the board

impossible:
  - why: The results of a board are seen in this way before it is started.
    when: {extraneous-stage: in-progress, extraneous-remedy: wrong-number}

decisions:
  deception:
    rules:
      - id: ebu.trick-one-pause
        when: {misled-by: trick-one}
        law: [WB 8.73, 73E2]
        verdict: I will not change the score for that pause.
        say: Declarer and third hand may take a reasonable time at trick one, even with a singleton.
      - id: ebu.follow-up-question
        when: {misled-by: follow-up}
        law: [WB 8.73, 73E2]
        verdict: I will not change the score for that question.
        say: A player may follow up an incomplete explanation, whatever is in the hand.
      - id: ebu.pause-to-signal
        when: {misled-by: signal}
        law: [WB 8.73, 73D1]
        say: Deciding whether to signal is not a bridge reason for a pause.
        then: {decision: misleading-manner, given: {bridge-reason: no}}

  extraneous-information:
    rules:
      - id: ebu.kept-quiet
        when: {extraneous-stage: kept-quiet}
        law: [WB 8.16.1.2, 16D1]
        say: You had to tell me as soon as you knew. Keeping quiet costs the standard penalty.
        penalty: {kind: penalize, side: offenders, type: procedural}
        then: [standard-amount, extraneous-result, kept-quiet-outcome]
      - id: ebu.wrong-board-number
        when: {extraneous-stage: before-auction, extraneous-interferes: yes, extraneous-remedy: wrong-number}
        law: [WB 3.3.10, 16D2(d)]
        say: You have seen the results, so this board cannot be played. Either side could have stopped the wrong number being entered.
        then: {decision: averages-by-fault, given: {lost-board-fault: both-directly}}
      - id: ebu.playing-director
        when: {extraneous-stage: [before-auction, in-progress], extraneous-interferes: yes, extraneous-remedy: playing-director}
        law: [WB 7.6.2.4, 16D2(d), 12C2(a)]
        verdict: same
        say: I know too much about this board to play it. You get average plus, and my side gets average.
        more: Average is the most that your own side may have.
        penalty:
          - {kind: adjust-score, score: artificial}
          - {kind: artificial-score, to: offenders, average: even}
          - {kind: artificial-score, to: non-offenders, average: plus}
        then: value-of-averages

  kept-quiet-outcome:
    title: The whole outcome for a player who kept quiet
    rules:
      - id: ebu.kept-quiet-adjusted
        when: {extraneous-affected-result: yes}
        law: [WB 8.16.1.2, 16D2(c)]
        verdict: The score is adjusted, and the side that kept quiet also gets the standard penalty.
      - id: ebu.kept-quiet-stands
        when: {extraneous-affected-result: no}
        law: [WB 8.16.1.2, 16D2(c)]
        verdict: The score stands, but the side that kept quiet gets the standard penalty.

rules:
  - id: information-use.poll
    add-lines:
      - {law: WB 8.16.6.1, more: "An action is a logical alternative if about one in five seriously consider it, and more than an isolated one choose it."}
  - id: information-use.no-weight
    add-lines:
      - {law: WB 8.16.3, more: "Nor may you weight any other action that you would have disallowed. The same result may count if a legal route reaches it."}
  - id: information-use.penalty
    law: [73C2, 73C1, WB 2.9.1.2]
    more: >-
      Give the standard penalty if the player knew the law, and everyone that you consult finds the action plainly illegal. If
      it was a matter of judgement, normally give none.
    follow-ups:
      - when: If plainly illegal, and the law was known
        say: I add a penalty.
        law: WB 2.9.1.2
        irregularity: procedural-penalty
        facts: {procedural-offence: other, procedural-sanction: penalty}
  - id: extraneous.reported-late
    add-lines: {law: WB 8.16.1.2, more: Give the standard penalty to a player who knew and kept quiet until the board was over.}
  - id: deception.bridge-reason
    add-lines: {law: WB 8.73, more: "This takes it that the reason was more than deciding whether to signal, which does not usually count."}
  - id: deception.deliberate
    law: [73D2, 90A, WB 2.8.2]
    do: If it was meant to mislead, the EBU's guide is a disciplinary penalty, even the first time.
  - id: powers.own-table
    add-lines:
      - law: WB 7.6.2.4
        more: >-
          If ruling at another table tells you too much about a board that you have yet to play, your opponents get average
          plus on it, and your side average at most.
