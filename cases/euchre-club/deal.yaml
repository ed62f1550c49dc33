format: 1
cases:
  - id: short-hand-in-bidding
    story: North deals undisturbed. During the bidding, West finds only four cards.
    source: Euchre Universe, Irregularities
    irregularity: misdeal
    facts: {deal-fault: wrong-number, deal-stage: bidding, dealer-seat: north}
    expect:
      laws: [2B, 2C]
      says: [North deals again]
      effects: [{kind: new-deal, dealer: same}]
  - id: short-hand-caused-by-opponent
    story: East grabs at the cards as North deals, and so gets only four. It is found at the second trick.
    source: Foster 1914, Law 14
    irregularity: misdeal
    facts: {deal-fault: wrong-number, deal-stage: play, dealer-interrupted: yes}
    expect:
      laws: [2C]
      effects: [{kind: new-deal, dealer: same}]
  - id: card-flips-in-deal
    story: A card flips face up as North deals it, and East objects at once.
    source: A Meetup group's tournament sheet, Misdeal
    irregularity: misdeal
    facts: {deal-fault: card-seen, deal-stage: dealing}
    expect:
      laws: [2B, 2C]
      effects: [{kind: new-deal, dealer: same}]
  - id: card-flip-raised-late
    story: At the second trick, East says that a card flashed while North was dealing.
    source: Rule 2B
    irregularity: misdeal
    facts: {deal-fault: card-seen, deal-stage: play}
    expect:
      laws: [2B]
      says: [deal stands]
  - id: misdeal-after-up-card
    story: At a club where the up-card is the limit, North deals undisturbed and turns it. West then finds six cards.
    source: Michigan Classic Cards, The Deal
    irregularity: misdeal
    parameters: {misdeal-dealer: same-until-up-card}
    facts: {deal-fault: wrong-number, deal-stage: bidding, dealer-interrupted: no}
    expect:
      laws: [2C]
      effects: [{kind: new-deal, dealer: next}]
  - id: misdeal-before-up-card
    story: At a club where the up-card is the limit, West finds six cards before it is turned.
    source: Michigan Classic Cards, The Deal
    irregularity: misdeal
    parameters: {misdeal-dealer: same-until-up-card}
    facts: {deal-fault: wrong-number, deal-stage: dealing}
    expect:
      laws: [2C]
      effects: [{kind: new-deal, dealer: same}]
  - id: third-misdeal
    story: At a club that allows three tries, North, undisturbed, gives someone four cards for the third time running.
    source: euchre.com
    irregularity: misdeal
    parameters: {misdeal-dealer: same-until-third}
    facts: {deal-fault: wrong-number, third-misdeal: yes, dealer-interrupted: no}
    expect:
      laws: [2C]
      effects: [{kind: new-deal, dealer: next}]
  - id: second-misdeal
    story: At a club that allows three tries, North gives someone four cards for the second time running.
    source: euchre.com
    irregularity: misdeal
    parameters: {misdeal-dealer: same-until-third}
    facts: {deal-fault: wrong-number, third-misdeal: no}
    expect:
      laws: [2C]
      effects: [{kind: new-deal, dealer: same}]
  - id: misdeal-never-loses-deal
    story: >-
      At a club where the same player always deals again, West turns out at the third trick to have been dealt four
      cards.
    source: Rule 2C
    irregularity: misdeal
    parameters: {misdeal-dealer: same}
    facts: {deal-fault: wrong-number, deal-stage: play}
    expect:
      laws: [2C]
      effects: [{kind: new-deal, dealer: same}]
  - id: no-cut-offered
    story: North starts dealing without offering a cut, and West objects at once.
    source: Foster 1914, Law 14
    irregularity: misdeal
    facts: {deal-fault: no-cut, deal-stage: dealing}
    expect:
      laws: [2A, 2C]
      effects: [{kind: new-deal, dealer: same}]
  - id: pattern-raised-late
    story: >-
      North changes the pattern of dealing halfway. Everyone has five cards, and East objects only after the up-card is
      turned.
    source: Rule 2A
    irregularity: misdeal
    facts: {deal-fault: wrong-pattern, deal-stage: bidding}
    expect:
      laws: [2A]
      says: [deal stands]
  - id: no-cut-card
    story: North deals without covering the bottom card.
    source: Michigan Classic Cards, The Deal
    irregularity: misdeal
    facts: {deal-fault: no-cut-card}
    expect:
      laws: [2A]
      says: [no penalty]
  - id: wrong-dealer-stopped
    story: East starts to deal in North's turn, and South says so after three cards.
    source: Foster 1914, Law 13
    irregularity: misdeal
    facts: {deal-fault: out-of-turn, deal-stage: dealing}
    expect:
      laws: [2E]
      says: [The right player deals]
  - id: duplicate-card
    story: Two nines of clubs appear in one trick.
    source: Foster 1914, Law 11
    irregularity: misdeal
    facts: {deal-fault: imperfect-pack}
    expect:
      laws: [2D]
      says: [Earlier scores stand]
      effects: [{kind: new-deal, dealer: same}]
  - id: poor-hand-played
    story: During the bidding, West asks for a new deal, holding only nines and tens.
    source: Rule 2F
    irregularity: misdeal
    facts: {deal-fault: poor-hand}
    expect:
      laws: [2F]
      says: [no new deal]
  - id: poor-hand-folded
    story: >-
      At a club that allows it, hearts are made, and West asks for a new deal before the lead, holding four black nines
      and tens and the nine of diamonds.
    source: A Meetup group's tournament sheet
    irregularity: misdeal
    parameters: {poor-hand: no-ace-face-or-trump}
    facts: {deal-fault: poor-hand, deal-stage: bidding, no-ace-face-or-trump: yes}
    expect:
      laws: [2F]
      effects: [{kind: new-deal, dealer: same}]
  - id: poor-hand-with-trump
    story: >-
      At a club that lets a hand with no ace, face card or trump be folded, West asks before the lead, holding the nine
      of trumps.
    source: A Meetup group's tournament sheet
    irregularity: misdeal
    parameters: {poor-hand: no-ace-face-or-trump}
    facts: {deal-fault: poor-hand, deal-stage: bidding, no-ace-face-or-trump: no}
    expect:
      laws: [2F]
      says: [no new deal]
  - id: ace-no-face
    story: >-
      At a club that allows it, West asks for a new deal during the bidding, holding an ace, two tens and two nines.
    source: euchre.com
    irregularity: misdeal
    parameters: {poor-hand: ace-no-face}
    facts: {deal-fault: poor-hand, deal-stage: bidding, ace-no-face: yes}
    expect:
      laws: [2F]
      effects: [{kind: new-deal, dealer: same}]
  - id: stolen-deal-stands
    story: East deals in North's turn. North notices just after the up-card is turned.
    source: Euchre Universe, March 2006
    published: yes
    irregularity: deal-out-of-turn
    facts: {deal-stage: bidding}
    expect:
      laws: [2E]
      says: [deal stands]
  - id: stolen-deal-restored
    story: At a club that always restores the order, East deals in North's turn and turns the up-card.
    source: Michigan Classic Cards, The Deal
    irregularity: deal-out-of-turn
    parameters: {stolen-deal: restored}
    facts: {deal-stage: bidding}
    expect:
      laws: [2E]
      says: [goes back]
  - id: short-hand-in-play
    story: North deals undisturbed. After the first trick, it turns out that West was dealt only four cards.
    source: Euchre Universe, Irregularities
    published: yes
    irregularity: wrong-number-of-cards
    facts: {wrong-count-cause: dealt, deal-stage: play, dealer-interrupted: no, dealer-seat: north}
    expect:
      laws: [2B, 2C]
      says: [East deals]
      effects: [{kind: new-deal, dealer: next}]
  - id: six-cards-before-playing
    story: The dealer is ordered up, and is seen holding six cards before playing any.
    source: Foster 1914, Law 17
    irregularity: wrong-number-of-cards
    facts: {wrong-count-cause: no-discard, dealer-has-played: no}
    expect:
      laws: [4C]
      says: [must discard now]
  - id: card-left-over
    story: West has a card left at the end, having missed the second trick and played to the rest.
    source: Rule 7E
    irregularity: wrong-number-of-cards
    facts: {wrong-count-cause: defective-trick, played-to-next-trick: yes}
    expect:
      laws: [7E]
      effects: [{kind: limit-points, points: 0, side: offenders}]
  - id: card-left-in-box
    story: The dealer's hand comes up short, and the pack proves to have only twenty-two cards.
    source: Foster 1914, Law 11
    irregularity: wrong-number-of-cards
    facts: {wrong-count-cause: imperfect-pack}
    expect:
      laws: [2D]
      effects: [{kind: new-deal, dealer: same}]
  - id: misdeal-after-up-card-caused
    story: >-
      At a club where the up-card is the limit, East jogs North's arm during the deal. After the up-card is turned, West
      finds six cards.
    source: Rule 2C
    irregularity: misdeal
    parameters: {misdeal-dealer: same-until-up-card}
    facts: {deal-fault: wrong-number, deal-stage: bidding, dealer-interrupted: yes}
    expect:
      laws: [2B, 2C]
      no-other-laws: yes
      effects: [{kind: new-deal, dealer: same}]
  - id: third-misdeal-caused
    story: >-
      At a club that allows three tries, North has misdealt twice running. On the third try East knocks a card face up
      as it is dealt.
    source: Rule 2C
    irregularity: misdeal
    parameters: {misdeal-dealer: same-until-third}
    facts: {deal-fault: card-seen, deal-stage: dealing, third-misdeal: yes, dealer-interrupted: yes}
    expect:
      laws: [2B, 2C]
      no-other-laws: yes
      effects: [{kind: new-deal, dealer: same}]
  - id: wrong-dealer-stopped-where-restored
    story: >-
      At a club that always restores the order, East starts to deal in North's turn, and South says so after one round.
    source: Rule 2E
    irregularity: deal-out-of-turn
    parameters: {stolen-deal: restored}
    facts: {deal-stage: dealing}
    expect:
      laws: [2E]
      no-other-laws: yes
      says: [stop the deal]
  - id: poor-hand-after-lead
    story: >-
      At a club that lets a hand with no ace, face card or trump be folded, West holds one, and asks after South has
      led.
    source: Rule 2F
    irregularity: misdeal
    parameters: {poor-hand: no-ace-face-or-trump}
    facts: {deal-fault: poor-hand, deal-stage: play, no-ace-face-or-trump: yes}
    expect:
      laws: [2F]
      no-other-laws: yes
      says: [no new deal]
  - id: ace-with-a-queen
    story: >-
      At a club that allows "ace, no face", West asks for a new deal during the bidding, holding an ace, a queen and
      three nines.
    source: Rule 2F
    irregularity: misdeal
    parameters: {poor-hand: ace-no-face}
    facts: {deal-fault: poor-hand, deal-stage: bidding, ace-no-face: no}
    expect:
      laws: [2F]
      no-other-laws: yes
      says: [no new deal]
  - id: ace-no-face-after-lead
    story: >-
      At a club that allows "ace, no face", West holds one ace, two tens and two nines, and asks after South has led.
    source: Rule 2F
    irregularity: misdeal
    parameters: {poor-hand: ace-no-face}
    facts: {deal-fault: poor-hand, deal-stage: play, ace-no-face: yes}
    expect:
      laws: [2F]
      no-other-laws: yes
      says: [no new deal]
  - id: misdeal-names-the-next-dealer
    story: West dealt. At the second trick it turns out that North was given only four cards.
    source: Euchre Universe, Irregularities
    irregularity: misdeal
    facts: {offender-seat: west, deal-fault: wrong-number, deal-stage: play, dealer-interrupted: no}
    expect:
      seats: {dealer-seat: west}
      verdict: [West loses the deal, North deals]
      effects: [{kind: new-deal, dealer: next}]
      laws: [2B, 2C]
