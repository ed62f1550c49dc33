cite-as: Rule

provisions:
  "1": {title: Scoring a hand}
  1A:
    text: >-
      The makers score one point for three or four tricks, and two for all five. If they are euchred, their opponents
      score two.
    readings:
      - {authority: "Vows to Keep tournament (vowstokeep.com); Foster 1914, Law 1", text: Both give these figures.}
  1B:
    text: >-
      A lone player scores one point for three or four tricks, and four for all five. Euchring a lone player scores
      what the club has set, usually two.
    readings:
      - authority: Vows to Keep tournament; Foster 1914, Law 2
        text: Both give four for all five tricks, and two for the euchre.
      - {authority: Chatgamers progressive event (chatgamers.site123.me), text: It gives three.}

irregularities:
  disputed-score:
    title: Disputed score
    summary: The players disagree on what a hand scores, or on what was marked
    aliases: [score, scoring-error]
    law: ["1", 11C]
    decision: disputed-score

facts:
  score-question:
    ask: What is the question about the score?
    choices:
      hand-value: The players disagree on what a hand scores
      error: The score is said to have been marked wrongly
  makers-tricks:
    ask: How many tricks did the side that made trumps take?
    type: count
    from: 0
    to: 5
    means: "The side that made trumps took {n:trick}"
    law: [1A, 1B]
  lone-hand: {ask: "Did the maker play alone?", type: yes-no, yes: The maker played alone, no: Nobody played alone}

decisions:
  # No effects here: they name sides by who offended, and nobody has.
  disputed-score:
    title: Disputed score
    rules:
      - id: score.marked-wrongly
        when: {score-question: error}
        law: 11C
        verdict: This sheet sets no time limit for correcting a score, so the organizer decides.
        do: Hear both sides, and go back over the hands.
        then: [organizer-decides]
      - id: score.made
        when: {score-question: hand-value, makers-tricks: {from: 3, to: 4}}
        law: [1A, 1B]
        verdict: same
        say: The makers score one point, whether or not one of them played alone.
      - id: score.march
        when: {score-question: hand-value, makers-tricks: 5, lone-hand: no}
        law: 1A
        verdict: same
        say: The makers took all five tricks, and score two points.
      - id: score.euchred
        when: {score-question: hand-value, makers-tricks: {from: 0, to: 2}, lone-hand: no}
        law: 1A
        verdict: same
        say: The makers are euchred. Their opponents score two points.
      - id: score.lone-march
        when: {score-question: hand-value, makers-tricks: 5, lone-hand: yes}
        law: 1B
        verdict: same
        say: The lone player took all five tricks, and scores four points.
      - id: score.lone-euchred
        when: {score-question: hand-value, makers-tricks: {from: 0, to: 2}, lone-hand: yes}
        law: 1B
        verdict: same
        say: The lone player is euchred. The opponents score {lone-euchre-points:point}.
