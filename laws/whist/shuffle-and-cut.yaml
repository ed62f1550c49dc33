provisions:
  "26":
    title: Shuffling in view
    text: The pack must not be shuffled under the table, or in a way that shows the face of a card.
  "27":
    title: No shuffling during play
    text: Nobody may shuffle the pack while a hand is being played.
  "28":
    title: Forbidden ways to shuffle
    text: A pack that has been used must not be shuffled by dealing it into piles, or across the table.
  "29":
    title: The right to shuffle
    text: >-
      Each player may shuffle once before a deal, after a faulty cut, or when there is a new deal. Law 32 gives the
      dealer a further right.
  "30":
    title: Gathering the cards
    text: The dealer's partner must gather the cards for the next deal, and may shuffle that pack first.
  "31":
    title: Where the pack goes
    text: A player who has shuffled must square the pack and put it face down on the left of the next dealer.
  "32":
    title: The dealer shuffles last
    text: >-
      The dealer may always shuffle last. If a card is seen during that shuffle, or as the pack is offered for the cut,
      the dealer may be made to shuffle again.
  "34":
    title: The cut
    text: >-
      The pack is cut by the player on the dealer's right, who must leave at least four cards in each part. There must
      be a fresh cut if a card is exposed in cutting or in putting the parts together, if the cards get muddled, or if
      it is unclear where the pack was divided.
    readings:
      - {authority: "Cavendish, footnote 10", text: "Once the two parts are together again, Law 38 applies instead."}
  "35":
    title: No second thoughts about the cut
    text: A player who has divided the pack is bound by that cut, and may not shuffle or cut again.
  "36":
    title: Shuffling after the cut
    text: A dealer who shuffles after the pack has been cut loses the deal.
  "83":
    title: Calling for new cards
    text: >-
      Any player may call for new cards, and pay for them, until the pack is cut for the deal. Two new packs must be
      bought, and the dealer picks one.
  "90":
    title: Torn or marked cards
    text: A torn or marked card must be replaced by agreement, or else new cards are bought at the whole table's cost.

irregularities:
  faulty-shuffle:
    title: Faulty shuffle
    summary: The pack was shuffled wrongly, or the right to shuffle is disputed
    aliases: [shuffle]
    law: ["26", "27", "28", "29", "30", "31", "32", "36"]
    decision: faulty-shuffle
  faulty-cut:
    title: Faulty cut
    summary: Something went wrong in cutting the pack for the dealer
    aliases: [cut]
    law: ["34", "35", "36"]
    decision: faulty-cut
    see-also: [cut-for-partners]
  new-cards:
    title: New or damaged cards
    summary: A card is torn or marked, or a player wants new packs
    aliases: [marked-card, torn-card]
    law: ["83", "90"]
    decision: new-cards

facts:
  shuffle-fault:
    ask: What is the trouble with the shuffle?
    law: ["26", "27", "28", "29", "32", "36"]
    choices:
      dealer-showed-card: A card was seen as the dealer shuffled or offered the pack
      out-of-view: The pack was shuffled under the table, or another player showed a card while shuffling
      wrong-method: A used pack was dealt into piles, or shuffled across the table
      during-play: The pack was shuffled while a hand was being played
      after-cut: The dealer shuffled after the cut
      right-to-shuffle: The players disagree on who may shuffle, or how often
      pack-misplaced: The players disagree on who gathers the cards, or where the pack goes
      for-partner: A player wants to shuffle in partner's place
  cut-fault:
    ask: What is the trouble with the cut?
    law: ["34", "35", "36"]
    choices:
      card-seen: A card was exposed in cutting, or in putting the two parts together
      card-seen-afterwards: A card was exposed after the two parts were together again
      confused: The cards got muddled, or it is unclear where the pack was divided
      too-thin: One part had fewer than four cards
      wrong-player: Someone other than the player on the dealer's right cut, or wants to
      second-thoughts: The player who cut wants to shuffle or cut again
      dealer-shuffled: The dealer shuffled after the cut
      no-cut: The dealer began without a cut
  new-cards-reason:
    ask: Why are new cards wanted?
    law: ["83", "90"]
    choices:
      damaged: A card is torn or marked
      preference: A player would like fresh packs
  pack-cut:
    ask: Has the pack been cut for this deal?
    type: yes-no
    yes: The pack has been cut for this deal
    no: The pack has not been cut for this deal
    law: "83"

decisions:
  faulty-shuffle:
    title: Faulty shuffle
    rules:
      - id: shuffle.dealer-showed-card
        when: {shuffle-fault: dealer-showed-card}
        law: "32"
        verdict: same
        say: A card was seen, so {dealer} must shuffle again if asked.
        penalty: [{kind: redo, what: shuffle}]
      - id: shuffle.out-of-view
        when: {shuffle-fault: out-of-view}
        law: "26"
        verdict: same
        say: Shuffle above the table, and without showing any card.
        then: [shuffle-no-penalty]
      - id: shuffle.wrong-method
        when: {shuffle-fault: wrong-method}
        law: "28"
        verdict: same
        say: A used pack may not be shuffled by dealing it into piles, or across the table.
        then: [shuffle-no-penalty]
      - id: shuffle.during-play
        when: {shuffle-fault: during-play}
        law: "27"
        verdict: same
        say: Please leave the pack alone until the hand is over.
        then: [shuffle-no-penalty]
      - id: shuffle.after-cut
        when: {shuffle-fault: after-cut}
        then: [shuffled-after-cut]
      - id: shuffle.rights
        when: {shuffle-fault: right-to-shuffle}
        law: ["29", "30", "32"]
        verdict: same
        say: Each player may shuffle once before a deal, after a faulty cut, or for a new deal.
        also:
          - law: ["29", "30", "32"]
            say: The player who gathers the pack may go first, and the player who deals it may always go last.
      - id: shuffle.placing
        when: {shuffle-fault: pack-misplaced}
        law: ["30", "31"]
        verdict: same
        say: The dealer's partner gathers the cards for the next deal.
        also:
          - law: ["30", "31"]
            say: Whoever shuffles then squares the pack, and puts it face down on the left of the next dealer.
      - id: shuffle.for-partner
        when: {shuffle-fault: for-partner}
        then: [acting-for-partner]

  faulty-cut:
    title: Faulty cut
    rules:
      - id: cut.fresh-cut
        when: {cut-fault: [card-seen, confused]}
        law: ["34", "29"]
        verdict: same
        say: There must be a fresh cut. Each player may shuffle once first.
        penalty: [{kind: redo, what: cut}]
      - id: cut.card-seen-afterwards
        when: {cut-fault: card-seen-afterwards}
        law: ["34", "38"]
        authority: Cavendish, footnote 10
        say: The cut was complete, so this counts as a card exposed in the deal.
        then: [card-exposed-in-deal]
      - id: cut.too-thin
        when: {cut-fault: too-thin}
        law: "34"
        authority: Our reading of Law 34
        verdict: same
        say: Each part must have at least four cards. Please cut again.
        do: The law forbids so thin a cut, but names no remedy.
        penalty: [{kind: redo, what: cut}]
      - id: cut.wrong-player
        when: {cut-fault: wrong-player}
        law: "34"
        say: It is for {third-hand} to cut.
        then: [acting-for-partner]
      - id: cut.second-thoughts
        when: {cut-fault: second-thoughts}
        law: "35"
        verdict: same
        say: The pack has been divided, so the cut stands. You may not shuffle or cut again.
      - id: cut.dealer-shuffled
        when: {cut-fault: dealer-shuffled}
        then: [shuffled-after-cut]
      - id: cut.none
        when: {cut-fault: no-cut}
        then: [{decision: misdeal, given: {deal-fault: not-cut}}]

  new-cards:
    title: New or damaged cards
    rules:
      - id: new-cards.damaged
        when: {new-cards-reason: damaged}
        law: "90"
        verdict: same
        say: Replace the card if you all agree. Otherwise there must be new cards, and the whole table pays.
      - id: new-cards.allowed
        when: {new-cards-reason: preference, pack-cut: no}
        law: "83"
        verdict: same
        say: You may have new cards if you pay for them. It must be two packs, and {dealer} picks one.
      - id: new-cards.too-late
        when: {new-cards-reason: preference, pack-cut: yes}
        law: "83"
        verdict: same
        say: The pack has been cut, so it is too late for this deal. Ask before the next cut.

passages:
  shuffle-no-penalty:
    id: shuffle.no-penalty
    law: ["29", "32"]
    do: The laws set no penalty. Before the cut, anyone who has not shuffled may do so, and the dealer may shuffle last.

  shuffled-after-cut:
    id: cut.dealer-loses-deal
    law: ["36", "33"]
    verdict: same
    say: "{Dealer} shuffled after the cut, and so loses the deal. {Eldest-hand} deals."
    penalty: [{kind: new-deal, dealer: next}]
