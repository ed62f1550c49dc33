cite-as: none

provisions:
  Baxter-Wray, Cassino (points):
    title: What counts
    text: >-
      When the pack is finished, partners put their winnings together. The majority of the cards counts three points,
      and the ten of diamonds two. The majority of the spades, the two of spades and each ace count one each.
    readings:
      - authority: Our reading of Baxter-Wray
        text: >-
          When two sides have half the cards each, neither has the majority, so neither counts the three points. The
          same goes for the spades, which can split evenly in a pack of thirty-two.
  Baxter-Wray, Cassino (scoring):
    title: What is scored
    text: >-
      Between two players or two pairs, the smaller count is taken from the larger, and only the winner scores the
      difference. Three or more who play alone each score their own count, but may agree to take the lowest count off
      everyone's. Three may instead agree to take the two lower counts together off the highest, and then nobody scores
      unless something is left. The book advises against that method.

irregularities:
  disputed-score:
    title: Disputed score
    summary: The players disagree on what counts, or on what is scored
    law: ["Baxter-Wray, Cassino (points)", "Baxter-Wray, Cassino (scoring)"]
    decision: disputed-score
    see-also: [sweep]

facts:
  score-question:
    ask: What is in dispute?
    choices:
      points: What the cards won are worth
      net-score: What is scored once the points are counted
      equal-cards: Two sides have half the cards each, or half the spades
      no-majority: Three or more play alone, and nobody has over half the cards or spades
      game: How many points win the game, or a mistake in an earlier score
  sides:
    ask: Who is playing?
    law: Baxter-Wray, Cassino (scoring)
    choices:
      two: Two players, or two pairs
      three: Three players, each alone
      more: Four or more players, each alone

decisions:
  disputed-score:
    title: What counts
    rules:
      - id: score.points
        when: {score-question: points}
        law: ["Baxter-Wray, Cassino (points)", "Baxter-Wray, Cassino (sweeps)"]
        verdict: Cards count three and the ten of diamonds two. Spades, their two, each ace and each sweep count one.
        say: >-
          The majority of the cards counts three, and the ten of diamonds two. Count one each for the majority of the
          spades, the two of spades, every ace and every sweep.
      - {id: score.net, when: {score-question: net-score}, then: [net-score]}
      - id: score.equal-cards
        when: {score-question: equal-cards}
        law: Baxter-Wray, Cassino (points)
        verdict: same
        say: Half is not a majority, so nobody counts the three points for tied cards, or the point for tied spades.
        authority: Our reading of Baxter-Wray
      - id: score.no-majority
        when: {score-question: no-majority}
        law: Baxter-Wray, Cassino (points)
        verdict: The book does not say whether the most cards, short of a majority, is enough. The table must agree.
        say: >-
          The book gives the points for a majority. It does not say whether having more than any other player is enough.
        do: Ask the table to agree.
      - id: score.game
        when: {score-question: game}
        law: Baxter-Wray, Cassino (scoring)
        verdict: same
        say: The book sets no total for game, and no time limit for correcting a score.
        do: Ask the table to agree.

  net-score:
    title: What is scored
    rules:
      - id: net-score.difference
        when: {sides: two}
        law: Baxter-Wray, Cassino (scoring)
        verdict: same
        say: Take the smaller count from the larger. The winner scores the difference, and the loser nothing.
      - id: net-score.own-count
        when: {sides: [three, more], lowest-deducted: no}
        law: Baxter-Wray, Cassino (scoring)
        verdict: same
        say: Each player scores their own count, with nothing taken off.
      - id: net-score.lowest-deducted
        when: {sides: [three, more], lowest-deducted: yes}
        law: Baxter-Wray, Cassino (scoring)
        verdict: same
        say: As agreed, take the lowest count off everyone's. The lowest player scores nothing.
      - id: net-score.two-lowest
        overrides: [net-score.own-count, net-score.lowest-deducted]
        when: {sides: three, two-lowest-combine: yes}
        law: Baxter-Wray, Cassino (scoring)
        verdict: same
        say: As agreed, add the two lower counts and take them off the highest. The highest player scores what is left.
        also:
          - law: Baxter-Wray, Cassino (scoring)
            say: If nothing is left, nobody scores.
