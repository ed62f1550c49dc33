cite-as: none

provisions:
  Baxter-Wray, Variations:
    title: Agreeing on variations
    text: >-
      Any departure from the plain game should be settled before play begins. Without such an agreement, the plain rules
      apply.
  Baxter-Wray, Pool or Kitty:
    title: The kitty
    text: >-
      In this variation each dealer pays a stake into a pool, or everyone pays when the first dealer's turn comes round.
      A bidder who makes Nap takes it, on top of the usual winnings. If play ends first, it is shared equally or drawn
      for. In a draw, the regular dealer has the pack shuffled and cut and gives each player a card. The lowest wins,
      with the ace high.
    readings:
      - authority: Our reading of Baxter-Wray
        text: The book does not say whether a made Wellington or Blücher takes the kitty.
  Baxter-Wray, Buying Cards:
    title: Buying cards
    text: >-
      In this variation, before anyone bids, the dealer offers fresh cards to each player in turn from the left. A buyer
      first discards face down, and pays one stake into the pool for each card. The new cards come unseen from the top
      of the pack.
  Baxter-Wray, Spare Hand:
    title: The spare hand
    text: >-
      In this variation an extra hand is dealt. Each player in turn may take it and keep five of the ten cards, but must
      then play for Nap. Failure costs five stakes to each player, and two more to the kitty if there is one.
  Baxter-Wray, Thirty-Two Card Packs:
    title: The short pack
    text: >-
      The twos to sixes may be left out, and the rules stay the same. No more than three can then play, or perhaps four.
  Baxter-Wray, Six- or Seven-Card Nap:
    title: Six or seven cards
    text: >-
      Six or seven cards may be dealt. Each player throws away the extra ones, face down and unseen, before bidding, and
      the game goes on with five.
  Baxter-Wray, Nine-Card Nap:
    title: Nine cards
    text: >-
      Each player may be dealt nine cards and keep them all. The game is otherwise the same, and Nap needs all nine
      tricks.

irregularities:
  kitty-dispute:
    title: The kitty
    summary: Who pays into the kitty, who wins it, or what becomes of it at the end
    aliases: [pool]
    law: Baxter-Wray, Pool or Kitty
    decision: kitty-dispute
  buying-cards:
    title: Buying cards
    summary: A player wants fresh cards, or bought them wrongly
    law: Baxter-Wray, Buying Cards
    decision: buying-cards
  spare-hand:
    title: The spare hand
    summary: A player took the spare hand, and does not want Nap or has failed in it
    law: Baxter-Wray, Spare Hand
    decision: spare-hand
  other-form:
    title: Larger hands or a short pack
    summary: Six, seven or nine cards each, or a pack of thirty-two
    aliases: [failure to discard]
    law: ["Baxter-Wray, Six- or Seven-Card Nap", "Baxter-Wray, Nine-Card Nap", "Baxter-Wray, Thirty-Two Card Packs"]
    decision: other-form

facts:
  game-form:
    ask: Which form of the game is in question?
    choices:
      six-or-seven: Six or seven cards are dealt to each player
      nine: Nine cards are dealt to each player
      short-pack: The pack has no twos to sixes
  form-agreed:
    ask: Was that form of the game agreed before play began?
    type: yes-no
    yes: That form of the game was agreed
    no: That form of the game was not agreed
    law: Baxter-Wray, Variations
  kitty-question:
    ask: What is the question about the kitty?
    choices:
      paying: Who pays into it
      winning: Who wins it
      ending: The game is ending, and nobody has won it
  bidding-begun:
    ask: Has anyone bid or passed?
    type: yes-no
    yes: Someone has bid or passed
    no: Nobody has bid or passed
    law: Baxter-Wray, Buying Cards
  spare-hand-stage:
    ask: What has happened since the spare hand was taken?
    choices:
      unplayed: The hand has not been played yet
      made: The player won all five tricks
      failed: The player lost a trick

decisions:
  kitty-dispute:
    title: The kitty
    rules:
      - {id: kitty.not-agreed, when: {kitty: no}, then: [variation-not-agreed]}
      - id: kitty.paying
        when: {kitty: yes, kitty-question: paying}
        law: Baxter-Wray, Pool or Kitty
        verdict: same
        say: Each dealer pays one stake into the kitty. Or everyone may pay together, whenever the first dealer deals.
      - id: kitty.winning
        when: {kitty: yes, kitty-question: winning}
        law: Baxter-Wray, Pool or Kitty
        verdict: same
        say: The kitty goes to a player who bids Nap and makes it.
        also:
          - law: Baxter-Wray, Pool or Kitty
            say: Five tricks on a lower bid do not win it.
      - id: kitty.ending
        when: {kitty: yes, kitty-question: ending}
        law: Baxter-Wray, Pool or Kitty
        verdict: same
        say: Share the kitty equally, or draw for it. To draw, shuffle, cut and deal one card each.
        also:
          - law: Baxter-Wray, Pool or Kitty
            say: The lowest card wins, and the ace is high.
            do: The book does not say who chooses between the two, or how to break a tie.

  buying-cards:
    title: Buying cards
    rules:
      - {id: buying.not-agreed, when: {buying: no}, then: [variation-not-agreed]}
      - id: buying.in-time
        when: {buying: yes, bidding-begun: no}
        law: Baxter-Wray, Buying Cards
        verdict: same
        say: >-
          Buy in turn, from the dealer's left. First discard face down, and pay one stake into the pool for each card.
        also:
          - law: Baxter-Wray, Buying Cards
            say: The new cards come unseen from the top of the pack.
            do: The book gives no penalty for buying in the wrong way.
      - id: buying.too-late
        when: {buying: yes, bidding-begun: yes}
        law: Baxter-Wray, Buying Cards
        verdict: same
        say: Cards may be bought only before the bidding starts. It is too late now.
        do: The book gives no penalty if cards have already been bought late.

  spare-hand:
    title: The spare hand
    rules:
      - {id: spare-hand.not-agreed, when: {spare-hand-dealt: no}, then: [variation-not-agreed]}
      - id: spare-hand.must-play-nap
        when: {spare-hand-dealt: yes, spare-hand-stage: unplayed}
        law: Baxter-Wray, Spare Hand
        verdict: same
        say: Whoever takes the spare hand keeps five of the ten cards, and must play for Nap.
      - id: spare-hand.made
        when: {spare-hand-dealt: yes, spare-hand-stage: made}
        law: Baxter-Wray, Spare Hand
        then: [{decision: bid-value, given: {settlement: made, bid: nap}}]
      - id: spare-hand.failed
        when: {spare-hand-dealt: yes, spare-hand-stage: failed, kitty: no}
        law: Baxter-Wray, Spare Hand
        then: [{decision: bid-value, given: {settlement: failed, bid: nap}}]
      - id: spare-hand.failed-with-kitty
        when: {spare-hand-dealt: yes, spare-hand-stage: failed, kitty: yes}
        law: Baxter-Wray, Spare Hand
        say: For failing with the spare hand, the bidder pays {amount:stake} into the kitty.
        penalty: [{kind: pay, amount: 2, who: declarer, to: pool}]
        then: [{decision: payment, given: {settlement: failed, wins: 10, loses: 5}}]

  other-form:
    title: Larger hands or a short pack
    ask: [game-form, form-agreed]
    rules:
      - id: form.not-agreed
        when: {form-agreed: no}
        law: Baxter-Wray, Variations
        verdict: same
        say: That form of the game was not agreed before play, so the plain rules apply.
      - id: form.six-or-seven
        when: {game-form: six-or-seven, form-agreed: yes}
        law: Baxter-Wray, Six- or Seven-Card Nap
        verdict: same
        say: Before you bid or pass, you must throw away all but five cards, face down and unseen.
        do: The book gives no penalty for discarding late or showing a discard.
        also:
          - law: Foster, Irregularities in Hands
            do: If a player bid or passed and kept more than five, rule on the wrong number of cards.
            authority: Our reading of both books
      - id: form.nine
        when: {game-form: nine, form-agreed: yes}
        law: Baxter-Wray, Nine-Card Nap
        verdict: same
        say: Everyone keeps all nine cards, and Nap means winning all nine tricks. The other rules stay the same.
        do: The book gives no separate scale of payment. Our other rulings count five tricks to a hand.
      - id: form.short-pack
        when: {game-form: short-pack, form-agreed: yes}
        law: Baxter-Wray, Thirty-Two Card Packs
        verdict: same
        say: The usual rules apply with the short pack, but no more than three may play, or perhaps four.
        do: The book gives no penalty for having more players.

passages:
  variation-not-agreed:
    id: variation.not-agreed
    law: Baxter-Wray, Variations
    verdict: same
    say: That variation was not agreed before play, so the plain rules apply.
    do: If the table did agree on it, record that in the club's own rules with "adjudicator init".
