provisions:
  "8":
    title: Misdeal
    text: A dealer who misdeals is looed, and the deal passes to the next player.
    readings:
      - authority: Our reading of Law 8
        text: >-
          The handbook does not say what a misdeal is, so we use Hoffmann's list. Baxter-Wray names a shown card and an
          irregular deal apart from a misdeal, but gives all three one penalty.
    mistake: Charging only a single and letting the same dealer try again. That is the rule of the two later books.

irregularities:
  misdeal:
    title: Misdeal
    summary: Something went wrong with the shuffle, the cut or the deal
    law: ["8", Hoffmann 1, Hoffmann 2, Hoffmann 3, "Baxter-Wray, Dealing"]
    decision: misdeal
  wrong-number-of-cards:
    title: Wrong number of cards
    summary: A player, or miss, was dealt too many or too few cards
    law: ["8", Hoffmann 3]
    decision: misdeal
    facts: {deal-fault: wrong-number}

facts:
  deal-fault:
    ask: What went wrong with the deal?
    law: ["8", Hoffmann 3]
    choices:
      wrong-number: A hand got the wrong number of cards, or the wrong number of hands was dealt
      card-shown: The dealer showed a card
      no-cut: The dealer dealt without a cut, or shuffled after it
      in-packets: The dealer gave several cards at a time
      wrong-order: The cards went round in the wrong order
      faced-card: A card was lying face up in the part of the pack that was dealt
      interference: Another player meddled with the cards during the deal
      faulty-cut: The shuffle or cut is disputed, and no card has been dealt
      other: The wrong player dealt, or the pack is faulty
  three-and-two:
    ask: Did each player get three cards together and two together?
    type: yes-no
    yes: The cards were dealt by three and two
    no: The cards were not dealt by three and two
    law: Baxter-Wray, Five-Card Loo
  cards-disturbed:
    ask: Were any cards mixed up or shown as a result?
    type: yes-no
    yes: Cards were mixed up or shown
    no: No card was mixed up or shown
    law: Baxter-Wray, Dealing

decisions:
  misdeal:
    title: Misdeal
    rules:
      - id: deal.misdeal
        when: {deal-fault: wrong-number}
        then: [misdeal-penalty]
      - id: deal.irregular
        when: {deal-fault: [card-shown, no-cut, wrong-order]}
        then: [misdeal-penalty, misdeal-meaning]
      - id: deal.packets
        when: {deal-fault: in-packets, loo-game: three-card}
        law: Handbook, Play
        say: The cards had to be dealt one at a time.
        then: [misdeal-penalty, misdeal-meaning]
        also:
          - law: Baxter-Wray, Dealing
            do: Baxter-Wray notes that some tables allow other ways of dealing, and advises against them.
      - id: deal.other-packets
        when: {deal-fault: in-packets, loo-game: five-card, three-and-two: no}
        law: Baxter-Wray, Five-Card Loo
        say: The cards had to be dealt one at a time, or by three and two.
        then: [misdeal-penalty, misdeal-meaning]
      - id: deal.three-and-two
        when: {deal-fault: in-packets, loo-game: five-card, three-and-two: yes}
        law: Baxter-Wray, Five-Card Loo
        verdict: same
        say: At five-card loo the cards may be dealt by three and two. The deal stands.
      - id: deal.faced-card
        when: {deal-fault: faced-card}
        law: Hoffmann 2
        verdict: same
        say: Shuffle and cut again. The same dealer deals, with no penalty.
        do: The handbook is silent, so this is Hoffmann's rule.
        penalty: [{kind: new-deal, dealer: same}]
      - id: deal.interference
        when: {deal-fault: interference, cards-disturbed: no}
        law: Baxter-Wray, Dealing
        verdict: same
        say: "{Offender} must pay for meddling with the cards. The deal stands."
        do: The handbook is silent, so this is Baxter-Wray's rule.
        then: [single-amount]
      - id: deal.interference-redeal
        when: {deal-fault: interference, cards-disturbed: yes}
        law: Baxter-Wray, Dealing
        verdict: same
        say: "{Offender} must pay for meddling with the cards. The dealer deals again, and pays no penalty."
        do: The handbook is silent, so this is Baxter-Wray's rule.
        then: [single-amount]
        penalty: [{kind: new-deal, dealer: same}]
      - id: deal.cut
        when: {deal-fault: faulty-cut}
        law: Hoffmann 1
        verdict: Anyone may shuffle, the dealer last. A cut by the wrong player, or too thin, is made again.
        say: >-
          Anyone may shuffle, and the dealer shuffles last. The player on the dealer's right cuts, leaving at least four
          cards in each packet. Any other cut must be made again.
        do: The handbook is silent, so this is Hoffmann's rule.
      - id: deal.silent
        when: {deal-fault: other}
        law: ["8", Hoffmann 3]
        verdict: same
        say: The laws do not cover this, so you will have to agree what to do.
        do: >-
          No book has a loo rule for a deal out of turn or a faulty pack. Hoffmann counts any irregularity by the dealer
          in dealing as a misdeal.

passages:
  misdeal-penalty:
    id: misdeal.looed
    law: "8"
    verdict: same
    say: That is a misdeal. The dealer is looed, and the next player deals.
    penalty: [{kind: new-deal, dealer: next}]
    also:
      - law: ["Baxter-Wray, Dealing", Hoffmann 3]
        do: The other two books would charge only a single, and have the same dealer deal again.
    then: [{decision: loo-amount, naming: {offender: dealer}}]

  misdeal-meaning:
    id: misdeal.by-hoffmann
    law: Hoffmann 3
    do: The handbook does not define a misdeal. We count this as one because Hoffmann does.
    authority: Our reading of Law 8
