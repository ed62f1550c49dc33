provisions:
  "28":
    {title: How to shuffle, text: "The pack must be shuffled above the table, and so that no card's face can be seen."}
  "29":
    title: Who shuffles
    text: >-
      The dealer's partner gathers the cards of the last deal and may shuffle first. Anyone else may then shuffle, and
      the dealer may shuffle last. If a card is seen while the dealer shuffles or offers the pack for cutting, the
      dealer must shuffle again.
  "30":
    title: Where the shuffled pack goes
    text: >-
      The shuffled pack is squared and put face down on the next dealer's left. Nobody touches it until play with the
      other pack is over.
  "32":
    title: The cut
    text: >-
      The player on the dealer's right cuts, leaving at least four cards in each part. The pack must be cut again if a
      card is exposed in cutting or in putting the parts together, or if it is unclear where the pack was divided.
  "33":
    title: No second thoughts on a cut
    text: Once the pack has been divided, the cutter may not shuffle it or cut it again, except under Law 32.
  "34": {title: Shuffling after the cut, text: "If the dealer shuffles after the cut, the pack must be cut again."}
  "41":
    title: Acting for partner
    text: A player needs the opponents' permission to cut, shuffle or deal for partner.
  "95":
    title: Calling for new cards
    text: >-
      Nobody may call for a single new pack unless a pack is imperfect. Otherwise two must be supplied, and they must be
      called for before the cut for a new deal. During a rubber the opponents choose between them. At the start of a
      rubber the dealer chooses, whoever asked.
  "96":
    {title: Torn or marked cards, text: "A torn or marked card must be replaced by agreement, or else new cards
     supplied."}

irregularities:
  faulty-shuffle:
    title: Faulty shuffle
    summary: A card was seen in the shuffle, or the wrong player shuffled
    aliases: [shuffle]
    law: ["28", "29", "30", "34", "41"]
    decision: faulty-shuffle
  faulty-cut:
    title: Faulty cut
    summary: The cut before the deal was too thin, unclear, or showed a card
    aliases: [cut]
    law: ["32", "33", "41"]
    decision: faulty-cut
    see-also: [cut-for-partners]
  new-cards:
    title: New cards
    summary: A card is torn or marked, or a player wants fresh packs
    aliases: [marked-card, torn-card]
    law: ["95", "96"]
    decision: new-cards

facts:
  shuffle-fault:
    ask: What is the trouble with the shuffle?
    choices:
      improper: The pack was shuffled below the table, or so that a card could be seen
      dealer-showed-card: A card was seen as the dealer shuffled, or offered the pack for cutting
      after-cut: The dealer shuffled after the cut
      who-shuffles: The players disagree on who shuffles, or where the pack goes
      for-partner: A player shuffled, cut or dealt for partner
  cut-fault:
    ask: What is the trouble with the cut?
    choices:
      card-or-doubt: A card was exposed, or it is unclear where the pack was divided
      too-thin: One part had fewer than four cards
      second-thoughts: The cutter divided the pack, and now wants to shuffle or cut again
      for-partner: A player cut for partner
  new-cards-reason:
    ask: Why are new cards wanted?
    choices:
      damaged: A card is torn or marked
      imperfect: A pack is imperfect
      during-rubber: A player would like fresh cards during a rubber
      new-rubber: A player would like fresh cards at the start of a rubber

decisions:
  faulty-shuffle:
    title: A fault in the shuffle
    rules:
      - id: shuffle.improper
        when: {shuffle-fault: improper}
        law: "28"
        authority: Our reading of Law 28
        verdict: same
        say: Please shuffle again, above the table and with no card showing.
        do: The law forbids such a shuffle, but names no penalty.
        penalty: [{kind: redo, what: shuffle}]
      - id: shuffle.dealer-showed-card
        when: {shuffle-fault: dealer-showed-card}
        law: "29"
        verdict: same
        say: A card was seen, so {dealer} must shuffle again.
        penalty: [{kind: redo, what: shuffle}]
      - id: shuffle.after-cut
        when: {shuffle-fault: after-cut}
        law: "34"
        verdict: same
        say: "{Dealer} shuffled after the cut, so the pack must be cut again."
        penalty: [{kind: redo, what: cut}]
      - id: shuffle.who-shuffles
        when: {shuffle-fault: who-shuffles}
        law: ["29", "30"]
        verdict: same
        say: The dealer's partner gathers the cards and may shuffle first. Anyone may shuffle next, and the dealer last.
        also:
          - law: ["29", "30"]
            say: The pack waits face down on the next dealer's left, untouched until the hand in play is over.
      - id: shuffle.for-partner
        when: {shuffle-fault: for-partner}
        then: [acting-for-partner]

  faulty-cut:
    title: A fault in the cut
    rules:
      - id: cut.card-or-doubt
        when: {cut-fault: card-or-doubt}
        law: "32"
        verdict: same
        say: The player on the dealer's right must cut again.
        penalty: [{kind: redo, what: cut}]
      - id: cut.too-thin
        when: {cut-fault: too-thin}
        law: ["32", "33"]
        authority: Our reading of Laws 32 and 33
        verdict: same
        say: A cut must leave at least four cards in each part. Please cut again.
        do: The law forbids such a cut, but names no remedy.
        penalty: [{kind: redo, what: cut}]
      - id: cut.second-thoughts
        when: {cut-fault: second-thoughts}
        law: "33"
        verdict: same
        say: The pack has been divided, so the cut stands. The cutter may not shuffle or cut again.
      - id: cut.for-partner
        when: {cut-fault: for-partner}
        then: [acting-for-partner]

  new-cards:
    title: Calling for new cards
    rules:
      - id: new-cards.damaged
        when: {new-cards-reason: damaged}
        law: "96"
        verdict: same
        say: Replace the torn or marked card, if you all agree. Otherwise new cards must be supplied.
      - id: new-cards.imperfect
        when: {new-cards-reason: imperfect}
        law: "95"
        say: The pack is imperfect, so one new pack is enough.
        then: [imperfect-pack]
      - id: new-cards.too-late
        when: {new-cards-reason: [during-rubber, new-rubber], next-deal-cut: yes}
        law: "95"
        verdict: same
        say: The pack has been cut, so it is too late to call for new cards for this deal.
      - id: new-cards.during-rubber
        when: {new-cards-reason: during-rubber, next-deal-cut: no}
        law: "95"
        verdict: same
        say: Two new packs must be supplied. The opponents of the player who asked choose between them.
      - id: new-cards.new-rubber
        when: {new-cards-reason: new-rubber, next-deal-cut: no}
        law: "95"
        verdict: same
        say: Two new packs must be supplied. The dealer chooses between them, whoever asked.

passages:
  acting-for-partner:
    id: shuffle.needs-permission
    law: "41"
    verdict: same
    say: You may cut, shuffle or deal for your partner only if the opponents allow it.
    also:
      - law: ["41", "40"]
        authority: Our reading of Laws 40 and 41
        do: The law names no penalty. We treat a deal made without permission as a deal out of turn.
