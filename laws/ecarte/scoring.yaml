provisions:
  "46":
    title: The game
    text: >-
      Five points win the game. The players may agree to count it as a treble when the loser has nothing, a double when
      the loser has one or two, and a single when the loser has three or four.
  "48":
    title: The point and the vole
    text: The point is worth one, and the vole two.
  "49":
    title: Standing or refusing, and losing
    text: >-
      The point is worth two against a non-dealer who played without proposing, or a dealer who refused the first
      proposal. Later proposals and refusals do not count for this, and the vole is still worth two.
    mistake: Giving three for the vole against a player who stood or refused. Tricks never score more than two.
  "50":
    title: A score not marked
    text: A player who forgets to mark a score may do so until the next deal's trump card is turned.
  "51":
    title: Too much marked
    text: A score that is admitted to be too high may be reduced at any point in the game.
  51 fn:
    title: Bystanders
    text: Cavendish has further rules for bystanders who bet on the game. They are not printed with this code.

irregularities:
  hand-score:
    title: Scoring a hand or a game
    summary: The players ask what a hand or a game is worth
    aliases: [vole, score]
    law: ["46", "47", "48", "49"]
    decision: hand-score
  disputed-score:
    title: Wrong score
    summary: A point was not marked, or too many were
    aliases: [overscore]
    law: ["50", "51"]
    decision: disputed-score
    see-also: [king-announcement, hand-score]

facts:
  score-question:
    ask: What is to be scored?
    law: ["46", "48"]
    choices:
      point: A hand in which the winner took three or four tricks
      vole: A hand in which the winner took all five tricks
      game: A game
  loser-stood:
    ask: Did the loser play without proposing as non-dealer, or refuse the first proposal as dealer?
    type: yes-no
    yes: The loser played without proposing, or refused the first proposal
    no: The loser was not the one who chose to play the cards as dealt
    law: "49"
    help: Answer no for a dealer who was never asked for cards, and no if any cards were exchanged in this hand.
  offender-stood:
    ask: Did {offender} play without proposing as non-dealer, or refuse the first proposal as dealer?
    type: yes-no
    yes: "{Offender} played without proposing, or refused the first proposal"
    no: "{Offender} was not the one who chose to play the cards as dealt"
    law: "49"
    help: Answer no for a dealer who was never asked for cards, and no if any cards were exchanged in this hand.
  loser-score: {ask: "How many points has the loser?", type: count, from: 0, to: 4, means: "The loser has {n:point}", law: "46"}
  score-error:
    ask: What is wrong with the score?
    law: ["50", "51"]
    choices:
      omitted: A player did not mark points that were won
      overscore: A player admits to having marked too many
      denied: A player is said to have marked too many, and denies it
  next-trump-turned:
    ask: Has the trump card of the following deal been turned up?
    type: yes-no
    yes: The following deal's trump card has been turned up
    no: The following deal's trump card has not been turned up
    law: ["22", "50"]
  game-over:
    ask: Is that game over and settled?
    type: yes-no
    yes: The game is over and settled
    no: The game is still going on
    law: "51"

decisions:
  hand-score:
    title: Scoring a hand or a game
    rules:
      - id: score.point
        when: {score-question: point, loser-stood: no}
        law: "48"
        verdict: same
        say: The winner marks one point for the tricks. A point for the king is separate.
      - id: score.point-doubled
        when: {score-question: point, loser-stood: yes}
        law: "49"
        verdict: The winner marks two points for the tricks, and any point for the king besides.
        say: >-
          The loser chose to play the cards as dealt, so the winner marks two points for the tricks. A point for the
          king is separate.
      - id: score.vole
        when: {score-question: vole}
        law: ["48", "49"]
        verdict: same
        say: The winner marks two points for the vole, whoever proposed or refused. A point for the king is separate.
      - id: score.game
        when: {score-question: game, game-values: equal}
        law: "46"
        verdict: same
        say: The first to five points wins the game. It counts as a double or a treble only if you agreed to that.
      - id: score.treble
        when: {score-question: game, game-values: graded, loser-score: 0}
        law: "46"
        verdict: same
        say: Five points to none wins a treble.
      - id: score.double
        when: {score-question: game, game-values: graded, loser-score: [1, 2]}
        law: "46"
        verdict: same
        say: Five points against one or two wins a double.
      - id: score.single
        when: {score-question: game, game-values: graded, loser-score: [3, 4]}
        law: "46"
        verdict: same
        say: Five points against three or four wins a single.
  opponent-point:
    title: The opponent wins the point
    rules:
      - id: opponent-point.one
        when: {offender-stood: no}
        law: "48"
        verdict: same
        say: "{Opponent} marks {points:point}."
        penalty: [{kind: award-points, points: 1, to: non-offenders}]
      - id: opponent-point.two
        when: {offender-stood: yes}
        law: "49"
        verdict: same
        say: "{Offender} chose to play the cards as dealt and lost, so {opponent} marks {points:point}."
        penalty: [{kind: award-points, points: 2, to: non-offenders}]
  disputed-score:
    title: Wrong score
    rules:
      - id: omitted.in-time
        when: {score-error: omitted, next-trump-turned: no}
        law: "50"
        verdict: same
        say: The next trump card has not been turned, so the score may still be marked.
        also:
          - law: "23"
            do: A king held in the hand counts only if it was announced in time.
      - id: omitted.too-late
        when: {score-error: omitted, next-trump-turned: yes}
        law: "50"
        verdict: same
        say: The next trump card has been turned, so it is too late to mark that score.
      - id: overscore.taken-down
        when: {score-error: overscore, game-over: no}
        law: "51"
        verdict: same
        say: The extra points are taken down. That can be done at any time during the game.
      - id: overscore.game-over
        when: {score-error: overscore, game-over: yes}
        law: "51"
        verdict: same
        say: The laws allow a score to be taken down only during the game.
        also:
          - law: "51"
            say: They give no way to reopen a game that is over.
      - id: overscore.denied
        when: {score-error: denied}
        law: "51"
        verdict: same
        say: The laws take a score down only when the mistake is admitted.
        do: The code is silent on how to settle a score that is disputed.
