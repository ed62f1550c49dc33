cite-as: none

provisions:
  Baxter-Wray, Spin (pool):
    title: Making the pool
    text: >-
      There are three pools, for Matrimony, Intrigue and Game. The dealer pays two stakes for Matrimony and one for
      Intrigue. Everyone else pays one for Game. Some tables make the dealer pay for Game too, which the book thinks too
      heavy.
  Baxter-Wray, Spin (collecting):
    title: Collecting for Spin and kings
    text: >-
      Playing Spin in the ordinary course of the game earns an agreed stake, usually three counters, from the other
      players. Playing a king earns one counter from each of them. Either payment is forfeited unless it is collected
      before the next card is played.
    readings:
      - authority: Our reading of Baxter-Wray
        text: Each of the other players pays the whole stake for Spin, as each does for a king.
    mistake: Letting a player collect at the end of the deal. The next card ends the right.
  Baxter-Wray, Spin (Matrimony and Intrigue):
    title: Matrimony and Intrigue
    text: >-
      Matrimony is the king and queen of diamonds, and Intrigue the queen and jack. The holder may declare either at any
      time after playing a stop, and takes its pool. Showing the cards is enough. The holder then leads any card, as
      after any stop.
    readings:
      - authority: Our reading of Baxter-Wray
        text: >-
          The book has the holder lead after declaring, which suggests that the stop has just been played. It does not
          say whether a stop earlier in the deal is enough.
  Baxter-Wray, Pope Joan (stakes not won):
    title: Stakes that nobody wins
    text: >-
      In Pope Joan a combination wins its pool when its holder plays it in the course of the game, and wins nothing
      otherwise. A pool that is not won stays for the next deal.
  Baxter-Wray, Pope Joan (shared stakes):
    title: A combination in two hands
    text: >-
      Players sometimes agree that, when the two cards of Matrimony or Intrigue are played from different hands, those
      two players share its pool.
  Baxter-Wray, Spin (settling):
    title: The end of the deal
    text: >-
      The first player out of cards takes the Game pool, and a stake from each other player for every card left. A
      player left holding Spin pays double for every card. The winner pays nothing to the next Game pool, but still pays
      for Matrimony and Intrigue if dealing next.
    mistake: Excusing the holder of Spin from paying. That is Pope Joan's rule for the nine of diamonds.

irregularities:
  late-collection:
    title: Payment for Spin or a king
    summary: A player asks to be paid for Spin or a king, perhaps too late
    aliases: [king]
    law: Baxter-Wray, Spin (collecting)
    decision: late-collection
    see-also: [spin-misplayed]
  matrimony-or-intrigue:
    title: Matrimony or Intrigue
    summary: A claim to the pool for the king and queen, or queen and jack, of diamonds
    aliases: [matrimony, intrigue]
    law:
      - Baxter-Wray, Spin (Matrimony and Intrigue)
      - Baxter-Wray, Pope Joan (stakes not won)
      - Baxter-Wray, Pope Joan (shared stakes)
    decision: matrimony-or-intrigue
  disputed-score:
    title: Paying the winner
    summary: The players disagree on what is owed for the cards left in hand
    aliases: [payment]
    law: Baxter-Wray, Spin (settling)
    decision: cards-left
    see-also: [pool-contribution]
  pool-contribution:
    title: Paying into the pool
    summary: A player has not paid in, or disputes the amount
    aliases: [ante, pool]
    law: ["Baxter-Wray, Spin (pool)", "Baxter-Wray, Spin (settling)"]
    decision: pool-contribution

facts:
  next-card-played:
    ask: Was another card played before the payment was collected?
    type: yes-no
    yes: Another card was played before the payment was collected
    no: No other card has been played
    law: Baxter-Wray, Spin (collecting)
    help: Any player's card counts, including the claimant's own next lead.
  paying-card:
    ask: Which card was played?
    choices:
      king: {label: A king, means: A king was played}
      spin: {label: "Spin, the ace of diamonds", means: Spin was played}
  declaration:
    ask: How is the pool claimed?
    law: Baxter-Wray, Spin (Matrimony and Intrigue)
    choices:
      after-stop: The player has just played a stop, and shows both cards
      played-both: The player has played both cards in sequence
      earlier-stop: The player shows both cards, and played a stop earlier but is not now on lead
      no-stop: The player shows both cards, but has not played a stop
      two-hands: Two players each played one of the cards
      deal-over: The cards were neither declared nor played before another player went out
  spin-in-hand:
    ask: Is Spin, the ace of diamonds, among the player's unplayed cards?
    type: yes-no
    yes: The player still holds Spin
    no: The player does not hold Spin
    law: Baxter-Wray, Spin (settling)
  cards-in-hand:
    ask: How many cards does the player have left?
    means: The player has {n:card} left
    type: count
    from: 1
    to: 25
    law: Baxter-Wray, Spin (settling)
    help: Count every unplayed card, including Spin.
  contributor:
    ask: Whose payment is in question?
    law: ["Baxter-Wray, Spin (pool)", "Baxter-Wray, Spin (settling)"]
    choices:
      player: A player who is not dealing, and did not win the last deal
      dealer: The dealer, who did not win the last deal
      winner: The winner of the last deal, who is not dealing
      winning-dealer: The winner of the last deal, who is now dealing

impossible:
  - {when: {paying-card: spin, spin-play: unplayed}, why: Spin was played.}

decisions:
  late-collection:
    title: Whether the payment is still due
    rules:
      - id: collection.forfeited
        when: {next-card-played: yes}
        law: Baxter-Wray, Spin (collecting)
        verdict: same
        say: The payment had to be collected before another card was played. It is forfeited.
        penalty: [{kind: forfeit, side: offenders, what: stake}]
      - id: collection.king
        when: {next-card-played: no, paying-card: king}
        law: Baxter-Wray, Spin (collecting)
        verdict: same
        say: >-
          Each of the other players pays one counter for the king. Collect before another card is played, or it is
          forfeited.
      - {id: collection.spin, when: {next-card-played: no, paying-card: spin}, then: [spin-misplayed]}

  spin-payment:
    title: What Spin earns
    rules:
      - id: spin-payment.due
        law: Baxter-Wray, Spin (collecting)
        verdict: same
        say: Each of the other players pays {spin-stake:counter} for Spin.
        authority: Our reading of Baxter-Wray
        also:
          - law: Baxter-Wray, Spin (collecting)
            say: Collect before another card is played, or it is forfeited.

  matrimony-or-intrigue:
    title: Who takes the pool
    rules:
      - id: declaration.good
        when: {declaration: after-stop}
        law: Baxter-Wray, Spin (Matrimony and Intrigue)
        verdict: same
        say: Take the pool. You need not play those cards, and you may now lead any card.
      - id: declaration.played
        when: {declaration: played-both}
        law: ["Baxter-Wray, Pope Joan (stakes not won)", "Baxter-Wray, Spin (Matrimony and Intrigue)"]
        verdict: same
        say: You have played both cards, so take the pool.
        do: The chapter on Spin speaks only of declaring. This is the rule of Pope Joan.
        authority: Our reading of Baxter-Wray
      - id: declaration.earlier-stop
        when: {declaration: earlier-stop}
        law: Baxter-Wray, Spin (Matrimony and Intrigue)
        verdict: same
        say: >-
          The book is unclear on whether an earlier stop is enough. You can certainly declare straight after your next
          stop.
        do: It allows a declaration at any time after a stop, but then has the player lead. Ask the table to agree.
      - id: declaration.too-soon
        when: {declaration: no-stop}
        law: Baxter-Wray, Spin (Matrimony and Intrigue)
        verdict: same
        say: You cannot take the pool yet. You may declare after you have played a stop.
        do: The book gives no penalty for showing the cards too soon.
      - id: declaration.not-shared
        when: {declaration: two-hands, shared-stakes: no}
        law: ["Baxter-Wray, Spin (Matrimony and Intrigue)", "Baxter-Wray, Pope Joan (shared stakes)"]
        verdict: same
        say: One player must hold both cards, since sharing was not agreed.
        also:
          - law: Baxter-Wray, Pope Joan (stakes not won)
            say: The pool stays for the next deal.
            do: The chapter on Spin does not cover this. This is the rule of Pope Joan.
            authority: Our reading of Baxter-Wray
      - id: declaration.shared
        when: {declaration: two-hands, shared-stakes: yes}
        law: Baxter-Wray, Pope Joan (shared stakes)
        verdict: same
        say: As agreed, the two players share that pool.
      - id: declaration.too-late
        when: {declaration: deal-over}
        law: ["Baxter-Wray, Pope Joan (stakes not won)", "Baxter-Wray, Spin (Matrimony and Intrigue)"]
        verdict: same
        say: The cards win nothing now that the deal is over. The pool stays for the next deal.
        do: The chapter on Spin does not cover this. This is the rule of Pope Joan.
        authority: Our reading of Baxter-Wray

  cards-left:
    title: Paying for unplayed cards
    ask: [spin-in-hand, cards-in-hand]
    rules:
      - id: cards-left.single
        when: {spin-in-hand: no}
        law: Baxter-Wray, Spin (settling)
        verdict: same
        say: Pay the winner {amount:stake}, at one for each card left. The winner also takes the Game pool.
        penalty: [{kind: pay, amount: cards-in-hand, who: offender, to: non-offenders}]
      - id: cards-left.double
        when: {spin-in-hand: yes}
        law: Baxter-Wray, Spin (settling)
        verdict: same
        say: >-
          You still hold Spin, so every card left costs double. Pay the winner {amount:stake}. The winner also takes the
          Game pool.
        penalty: [{kind: pay, amount: 2 * cards-in-hand, who: offender, to: non-offenders}]

  pool-contribution:
    title: Who pays into the pool
    rules:
      - id: pool.player
        when: {contributor: player}
        law: Baxter-Wray, Spin (pool)
        verdict: same
        say: Pay {amount:stake} into the pool for Game.
        do: The book gives no penalty for paying late.
        penalty: [{kind: pay, amount: 1, who: offender, to: pool}]
      - id: pool.dealer
        when: {contributor: dealer, dealer-pays-game: no}
        law: Baxter-Wray, Spin (pool)
        verdict: same
        say: The dealer pays two stakes for Matrimony and one for Intrigue, and nothing for Game.
        do: The book gives no penalty for paying late.
        penalty: [{kind: pay, amount: 3, who: dealer, to: pool}]
      - id: pool.dealer-with-game
        when: {contributor: dealer, dealer-pays-game: yes}
        law: Baxter-Wray, Spin (pool)
        verdict: same
        say: The dealer pays two stakes for Matrimony, one for Intrigue and, as agreed, one for Game.
        do: The book gives no penalty for paying late.
        penalty: [{kind: pay, amount: 4, who: dealer, to: pool}]
      - id: pool.winner
        when: {contributor: winner}
        law: Baxter-Wray, Spin (settling)
        verdict: same
        say: The winner of the last deal pays nothing into this pool.
      - id: pool.winning-dealer
        when: {contributor: winning-dealer}
        law: ["Baxter-Wray, Spin (settling)", "Baxter-Wray, Spin (pool)"]
        verdict: same
        say: The winner is excused from Game, but as dealer still pays two stakes for Matrimony and one for Intrigue.
        penalty: [{kind: pay, amount: 3, who: dealer, to: pool}]
