provisions:
  "1":
    title: The rubber
    text: >-
      A rubber is the best of three games. The third game is played even when one side has won the first two. If the
      third game ends in a lap, there is a fourth.
  "2":
    title: Scoring a hand
    text: >-
      Five points make a game. The side that orders up, assists, adopts or makes trumps scores two for all five tricks,
      and one for three or four. With fewer than three it is euchred, and the opponents score two.
  "3":
    title: Scoring a lone hand
    text: >-
      A lone player scores four for all five tricks, and one for three or four. With fewer than three the lone player is
      euchred, and the opponents score four.
    mistake: Giving only two points for euchring a lone player, as most modern clubs do.
  "4":
    title: The revoke penalty comes first
    text: The penalty for a revoke ranks ahead of every other score.
    readings:
      - authority: Our reading of Laws 4, 70 and 90
        text: >-
          The law does not say whether the tricks still score. We enter the penalty first and the tricks after it,
          because Law 70 lets the revokers play on, and only Law 90 takes a side's score away. On another reading the
          penalty replaces the score for the hand.
  "5":
    title: Correcting the score
    text: A mistake in the score can be put right until the trump card of the next deal is turned.
  "6":
    title: Announcing points
    text: A side should say what it has made before it marks the points.
  "7":
    title: The value of games and of the rubber
    text: >-
      A game won is worth one, or two if the losers scored nothing in it. The winners of the rubber add two. The most
      that a rubber can be worth is therefore ten, from four double games and the two for the rubber.

irregularities:
  disputed-score:
    title: Disputed score
    summary: The score was marked wrongly, or the players disagree on what a hand or game is worth
    aliases: [score, scoring-error]
    law: ["5", "1", "2", "3", "4", "6", "7"]
    decision: disputed-score

facts:
  score-question:
    ask: What is the question about the score?
    choices:
      error: The score was marked wrongly
      hand-value: The players disagree on what a hand scores
      revoke-order: Both sides would reach game, one of them by a revoke penalty
      not-announced: Points were marked without being announced
      game-value: The players disagree on what a game or the rubber is worth
      rubber-length: The players disagree on whether another game is played
      lap: A side made more points than it needed for game
  next-trump-turned:
    ask: Had the trump card of the next deal been turned when the mistake was pointed out?
    type: yes-no
    yes: The next deal's trump card had been turned
    no: The next deal's trump card had not been turned
    law: "5"
    help: The next deal is the one after the hand that was wrongly scored. Cutting or dealing it does not end the time.
  makers-tricks:
    ask: How many tricks did the side that made trumps take?
    type: count
    from: 0
    to: 5
    means: "The side that made trumps took {n:trick}"
    law: ["2", "3"]
  lone-partner-showed-card:
    ask: Did the lone player's partner show the face of a card?
    type: yes-no
    yes: The lone player's partner showed a card
    no: The lone player's partner showed no card
    law: "102"
  losers-scored:
    ask: Did the losers score any points in that game?
    type: yes-no
    yes: The losers scored in that game
    no: The losers scored nothing in that game
    law: "7"

decisions:
  disputed-score:
    title: Disputed score
    rules:
      - id: score.corrected
        when: {score-question: error, next-trump-turned: no}
        law: "5"
        verdict: same
        say: The next trump card has not been turned, so the score is put right now.
        also:
          - law: "68"
            do: A revoke that nobody claimed is not a scoring mistake. It can be claimed only until the next cut.
      - id: score.too-late
        when: {score-question: error, next-trump-turned: yes}
        law: "5"
        verdict: same
        say: The next trump card has been turned, so it is too late. The score stands as marked.
      - id: score.hand-value
        when: {score-question: hand-value}
        then: [hand-value]
      - id: score.revoke-first
        when: {score-question: revoke-order}
        law: "4"
        verdict: The revoke penalty is scored before the tricks.
        then: [revoke-scored-first]
      - id: score.not-announced
        when: {score-question: not-announced}
        law: "6"
        verdict: same
        say: Please announce your points before you mark them. There is no penalty.
        also:
          - {law: "5", say: A wrong score can be put right until the next trump card is turned.}
      - id: score.single-game
        when: {score-question: game-value, losers-scored: yes}
        law: "7"
        verdict: same
        say: The losers scored, so the game counts one. The side that wins the rubber adds two.
      - id: score.double-game
        when: {score-question: game-value, losers-scored: no}
        law: "7"
        verdict: same
        say: The losers did not score, so the game counts two. The side that wins the rubber adds two more.
      - id: score.rubber-length
        when: {score-question: rubber-length}
        law: "1"
        verdict: same
        say: The third game is always played, even if one side won the first two.
        also:
          - law: "1"
            say: A fourth is played only if the third ends with points to spare, which carry over.
            do: The laws do not say who wins the rubber at two games all.
      - id: score.lap
        when: {score-question: lap}
        law: ["1", "2"]
        authority: The book's list of terms
        verdict: same
        say: Points beyond five carry over to the next game. If that happens in the third game, a fourth is played.

  # No effects here: they name sides by who offended, and nobody has.
  hand-value:
    title: What a hand scores
    ask: [makers-tricks, lone-hand, lone-partner-showed-card]
    asking: {lone-hand: "Did anyone play alone?"}
    rules:
      - id: score.march
        when: {lone-hand: no, makers-tricks: 5}
        law: "2"
        verdict: same
        say: The side that made trumps took all five tricks, and scores two points.
      - id: score.made
        when: {lone-hand: no, makers-tricks: {from: 3, to: 4}}
        law: "2"
        verdict: same
        say: The side that made trumps scores one point.
      - id: score.euchred
        when: {lone-hand: no, makers-tricks: {from: 0, to: 2}}
        law: "2"
        verdict: same
        say: The side that made trumps is euchred. Its opponents score two points.
      - id: score.lone-march
        when: {lone-hand: yes, makers-tricks: 5, lone-partner-showed-card: no}
        law: "3"
        verdict: same
        say: The lone player took all five tricks, and scores four points.
      - id: score.lone-march-limited
        when: {lone-hand: yes, makers-tricks: 5, lone-partner-showed-card: yes}
        law: ["102", "3"]
        verdict: same
        say: The lone player took all five tricks, but scores only two points, because partner showed a card.
      - id: score.lone-made
        when: {lone-hand: yes, makers-tricks: {from: 3, to: 4}}
        law: "3"
        verdict: same
        say: The lone player scores one point.
      - id: score.lone-euchred
        when: {lone-hand: yes, makers-tricks: {from: 0, to: 2}}
        law: "3"
        verdict: same
        say: The lone player is euchred. The opponents score four points.
