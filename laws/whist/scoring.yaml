provisions:
  "1":
    title: The rubber
    text: A rubber goes to the side that wins two games out of three. If one side wins the first two, there is no third.
  "2":
    title: Game and tricks
    text: Five points make a game. A side scores one point for each trick that it takes beyond six.
  "3":
    title: Honours
    text: The honours are the ace, king, queen and jack of trumps. Those held by two partners are counted together.
    readings:
      - authority: Cavendish, Case I
        text: An honour that was dealt to a player is held, even if it has been lying on the floor.
  3 I: A side with all four honours scores four points.
  3 II: A side with three honours scores two points.
  3 III: A side with only two honours scores nothing for them.
  "4":
    title: No honours at four
    text: A side that starts a deal with four points cannot score honours in it.
  "5":
    title: The order of scoring
    text: A revoke penalty is scored first, then tricks, and honours last.
  "6":
    title: The last moment to claim honours
    text: Honours cannot be scored unless they are claimed before the next deal's trump card is turned.
    readings:
      - authority: Cavendish, Case II
        text: Claiming "the game" and scoring it unchallenged is enough to claim the honours that it depends on.
      - authority: Cavendish, Case III
        text: >-
          A player who claims "the game", withdraws when contradicted and never mentions honours has not claimed them.
  "7":
    title: Honours must be called
    text: >-
      Marking honours on the score is not enough. They must be announced when the hand ends, and can then be marked at
      any time in that game.
  "8":
    title: The value of a game
  8 I: The winners gain a treble, worth three points, if the losers have not scored.
  8 II: The winners gain a double, worth two points, if the losers have scored one or two.
  8 III: The winners gain a single, worth one point, if the losers have scored three or four.
  "9":
    title: Rubber points
    text: The side that wins the rubber adds two points to the value of its games.
  "10":
    title: The losers' game
    text: When a rubber runs to three games, the value of the game that the losers won comes off the winners' total.
  "11":
    title: Correcting the score of a game
    text: >-
      A proved mistake in the score can be put right until that game is over. A game is not over until the next deal's
      trump card is turned.
  "12":
    title: Correcting the value of the rubber
    text: A proved mistake that affects the value of the rubber can be put right at any time during the rubber.
    readings:
      - {authority: "Cavendish, footnote 2", text: An example is a single marked for a double or a treble.}

irregularities:
  honours:
    title: Honours
    summary: Whether a side may score its honours, and for how much
    aliases: [honors]
    law: ["3", "4", "6", "7"]
    decision: honours
    see-also: [disputed-score]
  disputed-score:
    title: Disputed score
    summary: The score is wrong, or the players disagree on how to count it
    aliases: [scoring, wrong-score]
    law: ["1", "2", "5", "8", "9", "10", "11", "12"]
    decision: disputed-score
    see-also: [honours, revoke]

facts:
  honours-held:
    ask: How many of the ace, king, queen and jack of trumps were dealt to the side that claims?
    law: "3"
    help: Add the two partners' honours together.
    complete: yes
    choices:
      four: {label: All four, means: The side had all four honours}
      three: {label: Three, means: The side had three honours}
      fewer: {label: Two or fewer, means: The side had two honours or fewer}
  honours-claim:
    ask: How were the honours claimed?
    law: ["6", "7"]
    help: The limit is the turning of the trump card in the next deal.
    choices:
      called: They were announced before the next trump card was turned, or it has not been turned yet
      game-scored: The side claimed "the game" and scored it, and nobody objected before the next trump card
      game-withdrawn: The side claimed "the game", then withdrew, and did not mention honours before the next trump card
      only-marked: They were marked in silence, and the next trump card has been turned
      late: They were first mentioned after the next trump card was turned
  began-at-four:
    ask: Did that side have four points when the deal began?
    type: yes-no
    yes: The side began the deal with four points
    no: The side began the deal with fewer than four points
    law: "4"
  honour-mislaid:
    ask: Was one of the honours found on the floor, or otherwise out of the hand?
    type: yes-no
    yes: One of the honours had fallen out of the hand
    no: No honour had fallen out of the hand
    law: ["3", "46"]
  score-question:
    ask: What is the question about the score?
    law: ["2", "5", "8", "11", "12"]
    choices:
      error: The points in a game were marked wrongly
      rubber-error: The value of a finished game or of the rubber was marked wrongly
      honours: A claim of honours is in dispute
      hand-value: The players ask what the tricks score
      order: Both sides could reach five on the same hand
      game-value: The players ask what a game is worth
      rubber-value: The players ask when the rubber ends, or what it is worth
  game-concluded:
    ask: Has that game ended, and the trump card of the next deal been turned?
    type: yes-no
    yes: The game has ended and the next trump card has been turned
    no: The game is still going on, or the next trump card has not been turned
    law: "11"
  rubber-over:
    ask: Is the rubber over?
    type: yes-no
    yes: The rubber is over
    no: The rubber is still going on
    law: "12"
    help: Its last game is not over until the trump card of the next deal is turned.
    authority: Our reading of Laws 11 and 12
  losers-score:
    ask: How many points did the losers have in that game?
    means: The losers had {n:point}
    type: count
    from: 0
    to: 4
    law: "8"

decisions:
  honours:
    title: Whether honours can be scored
    ask: [honours-held, honours-claim, began-at-four]
    match: first
    rules:
      - id: honours.too-few
        when: {honours-held: fewer}
        then: [honours-value]
      - id: honours.at-four
        when: {began-at-four: yes, honours-claim: [called, game-scored]}
        law: "4"
        verdict: same
        say: A side that starts the deal at four cannot score honours.
      - id: honours.not-claimed
        when: {honours-claim: late}
        law: "6"
        verdict: same
        say: The honours were not claimed before the next trump card was turned, so they cannot be scored.
      - id: honours.not-called
        when: {honours-claim: only-marked}
        law: ["7", "6"]
        verdict: same
        say: Honours must be announced, and not just marked. It is now too late, so they come off the score.
      - id: honours.claim-withdrawn
        when: {honours-claim: game-withdrawn}
        law: "6"
        authority: Cavendish, Case III
        verdict: The honours cannot be scored.
        say: >-
          The claim of the game was withdrawn, and honours were not mentioned in time, even if an opponent disputed the
          claim.
      - id: honours.called
        when: {honours-claim: called}
        law: ["6", "7"]
        say: Honours must be announced before the next trump card is turned. They may be marked later in this game.
        then: [honours-value, honour-mislaid]
      - id: honours.game-claimed
        when: {honours-claim: game-scored}
        law: ["6", "7"]
        authority: Cavendish, Case II
        say: Claiming the game was enough to claim the honours. Any objection should have been made at once.
        then: [honours-value, honour-mislaid]

  honour-mislaid:
    title: An honour that fell out of the hand
    rules:
      - id: honours.mislaid
        when: {honour-mislaid: yes}
        law: ["3", "46"]
        authority: Cavendish, Case I
        say: The fallen honour counts as held. Its owner still answers for any revoke made without it.
    otherwise: nothing

  honours-value:
    title: What honours score
    rules:
      - id: honours.four
        when: {honours-held: four}
        law: 3 I
        verdict: same
        say: Four honours score four points.
        then: [order-of-scoring]
      - id: honours.no-score
        when: {honours-held: fewer}
        law: 3 III
        verdict: same
        say: A side needs at least three honours to score for them.
      - id: honours.three
        when: {honours-held: three}
        law: 3 II
        verdict: same
        say: Three honours score two points.
        then: [order-of-scoring]

  disputed-score:
    title: Disputed score
    rules:
      - id: score.corrected
        when: {score-question: error, game-concluded: no}
        law: "11"
        verdict: same
        say: If the mistake is proved, correct the score now.
      - id: score.game-closed
        when: {score-question: error, game-concluded: yes}
        law: "11"
        verdict: same
        say: That game is over and the next trump card has been turned, so its points stand.
        also:
          - law: "12"
            do: A game marked at the wrong value, such as a single for a double, can be put right until the rubber ends.
      - id: score.rubber-corrected
        when: {score-question: rubber-error, rubber-over: no}
        law: "12"
        verdict: same
        say: If the mistake is proved, correct it. That can be done at any time during the rubber.
      - id: score.rubber-closed
        when: {score-question: rubber-error, rubber-over: yes}
        law: "12"
        verdict: same
        say: The rubber is over, so it is too late to claim a correction.
      - id: score.honours
        when: {score-question: honours}
        then: [honours]
      - id: score.tricks
        when: {score-question: hand-value}
        law: "2"
        verdict: same
        say: A side scores one point for each trick beyond six. Five points make a game.
      - id: score.who-is-first
        when: {score-question: order}
        law: "5"
        verdict: A revoke penalty scores first, then tricks, then honours.
        then: [order-of-scoring]
      - id: score.treble
        when: {score-question: game-value, losers-score: 0}
        law: 8 I
        verdict: same
        say: The losers did not score, so the game is a treble, worth three points.
      - id: score.double
        when: {score-question: game-value, losers-score: {from: 1, to: 2}}
        law: 8 II
        verdict: same
        say: The losers scored fewer than three, so the game is a double, worth two points.
      - id: score.single
        when: {score-question: game-value, losers-score: {from: 3, to: 4}}
        law: 8 III
        verdict: same
        say: The losers scored three or four, so the game is a single, worth one point.
      - id: score.rubber
        when: {score-question: rubber-value}
        law: ["1", "9", "10"]
        verdict: same
        say: >-
          The first side to win two games wins the rubber. Add the values of its two games, and two points for the
          rubber.
        also:
          - law: ["1", "9", "10"]
            say: If the losers won a game, take off its value.

passages:
  order-of-scoring:
    id: score.order
    law: ["5", "2", "82"]
    say: >-
      Score any revoke penalty first, then tricks, then honours. The first side to reach five wins the game, but a side
      that revoked in this hand stops at four.
