# Advice that only repeats the Laws or a WBF minute is left to the base code. The rest is a reading on its law, and gets a
# provision of its own only where a ruling cites it.
cite-as: none

provisions:
  WB 4.1.3:
    title: Self-inflicted damage
    text: >-
      If normal bridge after the infraction would have scored at least as well as no infraction, the non-offenders keep the table
      score. The offenders are scored as if there had been no infraction, though some hold that neither score should then change.
  WB 8.9.1:
    title: Late requests
    text: >-
      A late request for a ruling normally fails if the irregularity was pointed out at the time. Without hearing both sides, the
      director alters a recorded score only when wholly sure of the right one.
  WB 8.12.5:
    title: Extremely serious errors and gambles
    text: >-
      Such errors are, in general, breaches of procedure and absurd actions. A gamble need not be a double shot, and counts even if
      it is related to the infraction.
  WB 8.82.1:
    title: Director's error
    text: >-
      If the right outcome is known, the director simply corrects the score. If not, scores are assigned with both sides treated as
      innocent. Each gets average plus only if the board was wrongly cancelled.

  9B1: {readings: [{authority: WB 8.9.1, text: A late request normally fails if the irregularity was pointed out at the time.}]}
  11A: {readings: [{authority: WB 8.11.1, text: "It is normal to wait for the end of the deal to report a suspected revoke, or use of unauthorized information."}]}
  12C1(c):
    readings:
      - {authority: WB 4.1.1.4, text: "Weighting is the norm, and leans to the non-offenders. Turn each outcome into matchpoints or IMPs first."}
      - {authority: WB 8.12.2, text: "No score under Law 69B2, 70 or 71 is weighted or split. One under Law 64C may be weighted (section 8.64.6)."}
      - {authority: WB 8.16.3, text: "A disallowed action gets no weight, but its result may count if it could be reached legally."}
      - {authority: WB 8.21.5, text: A misbid is never weighted against misinformation.}
  12C1(e):
    readings:
      - authority: WB 8.12.5
        text: >-
          Extremely serious errors are, in general, absurd actions and breaches of procedure, such as a revoke or not calling the
          director. Careless play and a forgotten agreement are not. A gamble counts even if it is related to the infraction.
  "24": {readings: [{authority: WB 8.24.1, text: A card exposed before the first call comes under Law 16D1.}]}
  "25": {readings: [{authority: WB 8.25.1, text: The test is what the player meant on reaching for the box. Law 25B is never offered (section 8.25.2).}]}
  "26": {readings: [{authority: WB 8.26.1, text: This law applies even where no other law refers to it.}]}
  "27": {readings: [{authority: WB 8.27.1, text: "Explain every option first. The next player may ask about methods, but has no right to know whether some call would leave partner free."}]}
  82C: {readings: [{authority: WB 8.82.1, text: Give average plus to both sides only if the board was wrongly cancelled.}]}

facts:
  non-offender-error:
    test: Only an extremely serious error unrelated to the infraction counts, or a gamble, related or not.
    law: [12C1(e), WB 8.12.5]
    authority: WB 8.12.5
    help: >-
      Only two things count, and both are rare. One is an extremely serious error that has nothing to do with the infraction: a
      breach of procedure, such as a revoke, a major penalty card, a lead out of turn or not calling you, or an action that is absurd
      for that player. Careless play and a forgotten agreement are not. The other is a gamble, far worse than bad bridge. It counts
      even if it is related to the infraction, and even if the player was not hoping for an adjustment.
    examples:
      - {text: "A defender revokes, and lets through a contract that was going down.", answer: serious-error, source: WB 8.12.5}
      - {text: An experienced defender ducks the setting trick against a slam., answer: serious-error, source: WB 8.12.5}
      - {text: "A player forgets an agreement, or takes a line that is plainly against the odds.", answer: none, source: WB 8.12.5}
      - {text: "Knowing that two aces are missing, a player bids a slam over an illegal save.", answer: gamble, source: WB 8.12.5}
  appeal-request:
    choices:
      known-at-the-time:
        label: "A first ruling, after the round, on something pointed out at the time"
        means: "The irregularity was pointed out at the time, and nobody called the director"
  scoring-error-established:
    test: Go by what is more probable if you have heard both sides; if not, you must be wholly sure.
    law: [79C1, 85A1, WB 8.9.1]
    help: >-
      Ask both sides, and look at their scorecards and the hand record. If you cannot hear both, answer yes only when you are wholly
      sure of the right score. An unlikely score is a reason to ask, not proof.
  wrong-ruling-repairable:
    test: You can whenever you know what the right ruling would have led to.
    law: [82C, WB 8.82.1]
    help: >-
      You can whenever you know what the right ruling would have led to, however embarrassing that is. This is for a clear error.
      Leave a close matter of judgement to an appeal.

decisions:
  appeal:
    rules:
      - id: ebu.known-and-in-time
        when: {appeal-request: known-at-the-time, appeal-in-time: yes}
        law: WB 8.9.1
        more: The request is within the time for rulings, but that is not enough.
        then: known-at-the-time
      - {id: ebu.known-and-out-of-time, when: {appeal-request: known-at-the-time, appeal-in-time: no}, then: ruling-out-of-time}

passages:
  known-at-the-time:
    id: ebu.known-at-the-time
    title: A late request about something that was pointed out at the time
    law: [WB 8.9.1, 9B1(a)]
    verdict: same
    say: The score stands. This was pointed out at the time, and you had to call me then.
    do: >-
      Rule in full instead if a new fact has come out, if the facts are agreed and the delay is short, or if the law gives
      a remedy this late, as for a revoke.
    more: Write down the reason for the delay.
    then: right-of-appeal

rules:
  - id: director-error.unclear
    law: [82C, WB 8.82.1, 12C1(c)]
    verdict: same
    say: My ruling was wrong. Each side gets its likely result, with the benefit of the doubt.
    do: >-
      Weight the results once for each side. Do not give averages, unless you wrongly cancelled the board: then both get
      average plus.
    more: Both sides are treated as innocent. Assign scores even though that is hard.
    penalty: {kind: adjust-score, score: split}
    then: unbalanced-scores
  - id: adjustment.wholly-self-inflicted
    add-lines: {law: WB 4.1.3, more: The White Book also notes an unsettled view that neither side's score should change here.}
  - id: appeal.first-ruling
    add-lines: {law: WB 8.9.1, do: Ask why it is late. Normally give no redress if it was pointed out at the time.}
  - id: scoring-error.corrected
    add-lines: {law: WB 8.9.1, more: "If you cannot hear both sides, alter the score only when you are wholly sure of the right one."}
  - {id: redress.self-inflicted, law: [12C1(e), WB 8.12.5]}
