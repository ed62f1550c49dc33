format: 1
cases:
  - id: partners-best-asked
    story: South goes alone, and asks whether North may pass over a card.
    source: Ohio Euchre, comments on the rules
    irregularity: lone-hand-declaration
    facts: {lone-declaration-fault: partners-best, swap-stage: asked, offender-seat: south}
    expect: {laws: [5C], verdict: [South may not swap]}
  - id: partners-best-allowed
    story: At a club that plays partner's best, South goes alone and swaps a nine for North's jack.
    source: Rule 5C
    irregularity: card-swap
    parameters: {partners-best: yes}
    facts: {swap-kind: partners-best}
    expect: {laws: [5C], verdict: [swap one card]}
  - id: kitty-swap-undone
    story: At a club that plays partner's best, East swaps three nines with the kitty. Nobody has led.
    source: Rule 5C
    irregularity: card-swap
    parameters: {partners-best: yes}
    facts: {swap-kind: other, swap-stage: swapped, repeat-offence: no, offender-seat: east}
    expect: {laws: [5C, 11A], says: [Put the cards back], verdict: [warning, East]}
  - id: partners-best-found-in-play
    story: At the second trick West learns that South, who is alone, took a card from North.
    source: Rule 5C
    irregularity: card-swap
    facts: {swap-stage: played}
    expect: {laws: [5C, 11C], verdict: [not allowed, organizer decides]}
