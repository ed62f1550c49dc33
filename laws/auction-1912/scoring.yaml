provisions:
  "1":
    {title: The rubber, text: "The first side to win two games wins the rubber. If it wins the first two, no third is
     played."}
  "2":
    title: Game
    text: >-
      A game is thirty points, from tricks alone. Honours, chicane, slams, bonuses and undertricks do not count towards
      it.
  "3":
    {title: Every deal is played out, text: "Each deal is played to the end, and points beyond the thirty for game are
     counted."}
  "4":
    title: The value of tricks
    text: >-
      When declarer makes the bid, each trick over six counts towards game. It is worth 2 in spades, 6 in clubs, 7 in
      diamonds, 8 in hearts, 9 in royal spades and 10 at no trumps.
  "5":
    title: Which cards are honours
    text: The honours are the five top trumps, from the ace down to the ten. At no trumps they are the four aces.
  "6":
    title: The value of honours
    text: >-
      Honours are scored above the line by the side that was dealt them. With trumps, three between the partners are
      worth two tricks, four are worth four and five are worth five. Four in one hand are worth eight tricks, or nine if
      partner has the fifth, and five in one hand are worth ten. At no trumps, three aces between the partners score 30,
      four score 40, and four in one hand score 100.
  "7":
    title: Slam
    text: >-
      Either side scores 40 above the line for winning all thirteen tricks. Tricks taken as a revoke penalty do not
      count, and a side that revoked cannot score a slam.
  "8": {title: Little slam, text: "Winning twelve tricks scores 20 above the line, on the same conditions as a slam."}
  "9":
    title: Chicane
    text: >-
      A hand with no trumps is worth the same as three honours. That is added to its side's honours, or taken off the
      opponents' if they hold the honours. When both partners have no trumps, the value of four honours is taken off the
      opponents' honours.
  "10":
    {title: What a double leaves alone, text: "Doubling and redoubling do not change the value of honours, slams or
     chicane."}
  "11":
    title: Settling the rubber
    text: >-
      At the end of the rubber each side adds up its points above and below the line, and the winners add 250. The
      rubber is worth the difference between the totals.
  "12":
    title: A mistake above the line
    text: >-
      A proved mistake in the honour score may be corrected until the score of the rubber has been added up and agreed.
  "13":
    title: A mistake below the line
    text: >-
      A proved mistake in the trick score may be corrected until its game is concluded. That happens at the first bid of
      the next game or, in the last game, when the score of the rubber has been added up and agreed.
  "47":
    title: Making or failing the bid
    text: >-
      A declarer who makes the bid scores for every trick won over six. If declarer fails, neither side scores towards
      game, and the defenders score 50 above the line for each undertrick, or 100 if doubled and 200 if redoubled.
  "48":
    title: The limit on one spade
    text: >-
      The dealer's opening bid of one spade cannot lose more than 100 points, doubled or not, unless it is redoubled.
      Honours are scored as usual.
  "56":
    title: The bonus for a doubled bid
    text: Making a doubled bid earns 50 above the line, and 50 more for each extra trick. A redouble makes both 100.

irregularities:
  disputed-score:
    title: The score
    summary: A score was entered wrongly, or the players ask what something is worth
    aliases: [score, scoring-error]
    law: ["12", "13", "47", "48", "56", "4", "6"]
    decision: disputed-score

facts:
  score-question:
    ask: What is the question about the score?
    choices:
      trick-error: A mistake below the line, in the trick score
      honour-error: A mistake above the line, in honours, bonuses or penalties
      bid-made: What a bid that was made is worth
      bid-failed: What a bid that failed costs
      honours: What honours or chicane are worth
      slam: What a slam is worth
      rubber: When a game or rubber is won, and how it is added up
  score-error-proved:
    ask: Has the mistake been proved?
    type: yes-no
    by: director
    yes: The mistake is proved
    no: The mistake is not proved
    law: ["12", "13"]
    test: You are satisfied, from the score sheets and the players, that the score was entered wrongly.
    help: >-
      The laws do not say what counts as proof. Compare the score sheets, and ask each player for the bid and the
      tricks.
  score-stage:
    ask: How far has the rubber gone since the mistake?
    law: ["12", "13"]
    choices:
      same-game: No bid has been made in a later game, and the rubber's score is not yet agreed
      later-game: A bid has been made in a later game, but the rubber's score is not yet agreed
      rubber-agreed: The score of the rubber has been added up and agreed
  doubling:
    ask: Was the final bid doubled?
    law: ["47", "53"]
    complete: yes
    choices:
      undoubled: {label: "No", means: The bid was not doubled}
      doubled: {label: Doubled, means: The bid was doubled}
      redoubled: {label: Redoubled, means: The bid was redoubled}
  dealers-one-spade:
    ask: Was the final bid the dealer's opening one spade?
    type: yes-no
    yes: The final bid was the dealer's opening one spade
    no: The final bid was not the dealer's opening one spade
    law: "48"
    help: One royal spade is a different bid, and has no limit.

decisions:
  disputed-score:
    title: A question about the score
    rules:
      - id: score.tricks-corrected
        when: {score-question: trick-error, score-stage: same-game, score-error-proved: yes}
        law: "13"
        verdict: same
        say: That game is not yet concluded, so the trick score is corrected.
      - id: score.tricks-too-late
        when: {score-question: trick-error, score-stage: [later-game, rubber-agreed]}
        law: "13"
        verdict: same
        say: That game is concluded, so it is too late to correct its trick score.
      - id: score.honours-corrected
        when: {score-question: honour-error, score-stage: [same-game, later-game], score-error-proved: yes}
        law: "12"
        verdict: same
        say: The rubber's score is not yet agreed, so the score above the line is corrected.
      - id: score.honours-too-late
        when: {score-question: honour-error, score-stage: rubber-agreed}
        law: "12"
        verdict: same
        say: The rubber's score has been agreed, so it is too late to correct it.
      - id: score.tricks-not-proved
        when: {score-question: trick-error, score-stage: same-game, score-error-proved: no}
        law: "13"
        verdict: same
        say: Only a proved mistake can be corrected. The score stands as written.
      - id: score.honours-not-proved
        when: {score-question: honour-error, score-stage: [same-game, later-game], score-error-proved: no}
        law: "12"
        verdict: same
        say: Only a proved mistake can be corrected. The score stands as written.
      - id: score.made
        when: {score-question: bid-made, doubling: undoubled}
        law: "4"
        verdict: Each trick over six scores its value below the line.
        then: [trick-values]
      - id: score.made-doubled
        when: {score-question: bid-made, doubling: doubled}
        law: ["56", "53"]
        verdict: same
        say: Score 50 above the line, and 50 more for each extra trick. Multiply the trick values by two.
        then: [trick-values]
      - id: score.made-redoubled
        when: {score-question: bid-made, doubling: redoubled}
        law: ["56", "53"]
        verdict: same
        say: Score 100 above the line, and 100 more for each extra trick. Multiply the trick values by four.
        then: [trick-values]
      - id: score.failed
        when: {score-question: bid-failed, doubling: undoubled, dealers-one-spade: no}
        law: "47"
        verdict: same
        say: The defenders score 50 above the line for each undertrick. Nobody scores towards game.
      - id: score.failed-doubled
        when: {score-question: bid-failed, doubling: doubled, dealers-one-spade: no}
        law: "47"
        verdict: same
        say: The defenders score 100 above the line for each undertrick. Nobody scores towards game.
      - id: score.failed-redoubled
        when: {score-question: bid-failed, doubling: redoubled}
        law: ["47", "48"]
        verdict: same
        say: >-
          The defenders score 200 above the line for each undertrick, with no limit even for one spade. Nobody scores
          towards game.
      - id: score.failed-one-spade
        when: {score-question: bid-failed, doubling: [undoubled, doubled], dealers-one-spade: yes}
        law: ["48", "47"]
        verdict: same
        say: The defenders score 50 above the line for each undertrick, or 100 if doubled, but no more than 100 in all.
        also:
          - law: ["48", "47"]
            say: Honours count as usual.
      - id: score.honours
        when: {score-question: honours}
        law: ["6", "5"]
        verdict: Honours score by how many a side holds, and whether they are in one hand.
        say: >-
          Three trump honours between you are worth two tricks, four are worth four, and five are worth five. Four in
          one hand are worth eight, or nine with the fifth in partner's. Five in one hand are worth ten.
        also:
          - {law: "6", say: "At no trumps, three aces score 30 and four score 40, or 100 if they are in one hand."}
          - law: ["9", "10"]
            say: >-
              A hand dealt no trump is worth the same as three honours. Add that if its side scores honours, and take it
              off if the opponents do. If both partners had none, take off the value of four. Doubling changes none of
              this.
      - id: score.slam
        when: {score-question: slam}
        law: ["7", "8", "10"]
        verdict: same
        say: Either side scores 40 above the line for thirteen tricks, or 20 for twelve, doubled or not.
        also:
          - law: ["7", "8", "10"]
            say: Penalty tricks do not count, and a side that revoked scores no slam.
      - id: score.rubber
        when: {score-question: rubber}
        law: ["1", "2", "3", "11"]
        verdict: same
        say: >-
          Game is thirty points below the line, and points beyond that still count. The first side to win two games adds
          250.
        also:
          - law: ["1", "2", "3", "11"]
            say: Add up each side's points, and the rubber is worth the difference.

passages:
  trick-values:
    id: score.trick-values
    law: ["4", "47"]
    say: >-
      Every trick over six counts below the line, bid or not. Undoubled, each is worth 2 in spades, 6 in clubs, 7 in
      diamonds, 8 in hearts, 9 in royal spades and 10 at no trumps.
