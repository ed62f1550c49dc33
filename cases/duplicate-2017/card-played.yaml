format: 1
cases:
  - id: exp-defender-card-partner-looking-away
    story: >-
      At East's turn, East holds a legal card out flat and face up, then returns it to the hand. West was looking
      elsewhere and did not see it.
    source: http://blakjak.org/plydcd.htm
    published: yes
    irregularity: card-played
    facts: {offender: defender, defender-exposure: held, partner-could-see-card: yes, defender-card-turn: in-turn}
    expect:
      laws: [45C1, 47F2]
      not-laws: [50B]
      effects: [{kind: card-played, whose: offender}]

  - id: exp-defender-card-only-declarer-saw
    story: West pulls a card out, angled so that declarer can read it but East could not, and puts it back.
    source: https://www.sbu.org.uk/laws-regulations/laws-ethics/better-behaviour-at-bridge/familiarity-with-the-laws/when-is-a-card-played-not-a-played-card
    published: yes
    irregularity: card-played
    facts: {offender: defender, defender-exposure: held, partner-could-see-card: no}
    expect:
      laws: [45C1, "49", 16B1]
      says: [not played and is not a penalty card]

  - id: defender-swaps-card
    story: >-
      East puts the spade three face up in turn, snatches it back and plays the spade eight. Both follow suit, and no
      penalty card is down.
    source: Law 45C1
    irregularity: card-played
    facts:
      {offender: defender, defender-exposure: held, partner-could-see-card: yes, defender-card-turn: replaced,
       other-penalty-cards: none}
    expect:
      laws: [45C1, 45E1, 50B, 47F2, 47D, "49"]
      effects:
        - {kind: card-played, whose: offender}
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: defender-announces-card
    story: At East's turn, East says "I will take that with the ace", which is legal, and then wants to duck.
    source: Law 45C4(a)
    irregularity: card-played
    facts: {offender: defender, defender-exposure: designated, defender-card-turn: in-turn}
    expect:
      laws: [45C4(a)]
      effects: [{kind: card-played, whose: offender}]

  - id: defender-holds-out-second-card
    story: >-
      West has followed suit, forgets, and holds a small card out face up for the same trick. It is not a lead, and no
      penalty card is down.
    source: Law 45C1
    irregularity: card-played
    facts:
      {offender: defender, defender-exposure: held, partner-could-see-card: yes, defender-card-turn: fifth,
       fifth-card-led: no, exposed-cards: small, exposed-by-accident: no, other-penalty-cards: none}
    expect:
      laws: [45C1, 45E1, 50B]
      not-laws: [45E2, 50C]
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]

  - id: defender-holds-out-card-over-penalty-card
    story: >-
      East should discard the heart king, a penalty card, but holds a club out face up. Declarer has not played since,
      and accepts the club.
    source: Law 45C1
    irregularity: card-played
    facts:
      {offender: defender, defender-exposure: held, partner-could-see-card: yes, defender-card-turn: penalty-card-due,
       penalty-cards: one-major, penalty-card-was-due: yes, declarer-played-since: no, wrong-card-option: accept}
    expect:
      laws: [45C1, 52A, 52B1(a), 52B1(c), 50D1(a), "83", "92"]
      no-other-laws: yes
      effects: [{kind: card-played, whose: offender}]

  - id: wbf-declarer-card-down-and-back
    story: >-
      Declarer swings a card from hand down to the table and back up without stopping. Each defender can name it.
    source: WBF Commentary, Law 45
    published: yes
    irregularity: card-played
    facts: {offender: declarer, declarer-exposure: held, declarer-card-position: moving}
    expect:
      laws: [45C2]
      says: [not played]
      effects: [{kind: pick-up-card, whose: declarer}]

  - id: declarer-card-just-above-table
    story: Declarer holds a legal card still, face up and just off the table, then pulls it back.
    source: Law 45C2(a)
    irregularity: card-played
    facts: {offender: declarer, declarer-exposure: held, declarer-card-position: on-table}
    expect:
      laws: [45C2(a), 47F2]
      effects: [{kind: card-played, whose: declarer}]

  - id: declarer-card-held-out
    story: >-
      Declarer holds a legal card out in mid-air, facing the others, and waits for the next player. Then declarer wants
      it back.
    source: Law 45C2(b)
    irregularity: card-played
    facts: {offender: declarer, declarer-exposure: held, declarer-card-position: maintained}
    expect:
      laws: [45C2(b), 47F2]
      effects: [{kind: card-played, whose: declarer}]

  - id: declarer-card-seen-while-thinking
    story: >-
      Declarer pulls a card out and taps it against the hand while thinking. West sees it, and says that it must be
      played.
    source: Law 45C2
    irregularity: card-played
    facts: {offender: declarer, declarer-exposure: held, declarer-card-position: not-offered}
    expect:
      laws: [45C2, 48A]
      effects: [{kind: pick-up-card, whose: declarer}]

  - id: dummy-card-picked-up-by-declarer
    story: Dummy is away. Declarer takes hold of dummy's queen to play it, sees the king on the table, and lets go.
    source: Law 45C3
    irregularity: card-played
    facts: {offender: dummy, dummy-card-question: touched, dummy-card-touch: to-play}
    expect:
      laws: [45C3, 45C4(b)]
      effects: [{kind: card-played, whose: dummy}]

  - id: dummy-card-touched-in-reaching
    story: Dummy is away. Declarer slides dummy's king aside to get at the two.
    source: Law 45C3
    irregularity: card-played
    facts: {offender: dummy, dummy-card-question: touched, dummy-card-touch: reaching}
    expect:
      laws: [45C3]
      says: [does not play it]

  - id: running-suit-stopped-in-time
    story: >-
      Declarer says to run the clubs. Dummy moves the fourth club forward, and declarer says stop before the next
      defender plays.
    source: Law 45B
    irregularity: card-played
    facts: {offender: dummy, dummy-card-question: running, running-card-followed: no}
    expect:
      laws: [45B]
      says: [not yet played]

  - id: running-suit-stopped-too-late
    story: >-
      Declarer says to run the clubs. Dummy moves the fourth club forward, the next defender plays, and declarer says
      stop.
    source: Law 45B
    irregularity: card-played
    facts: {offender: dummy, dummy-card-question: running, running-card-followed: yes}
    expect:
      laws: [45B]
      effects: [{kind: card-played, whose: dummy}]

  - id: exp-finesse-queen-under-king
    story: >-
      Planning a finesse, declarer leads towards the ace and queen. West plays the king. Declarer, not looking, calls
      for the queen and straight away asks for the ace.
    source: https://www.ebu.co.uk/forum/discussion/74/law45-4b-slip-of-the-tongue
    published: yes
    irregularity: card-played
    facts: {offender: dummy, dummy-card-question: named, declarer-played-since: no, designation-unintended: no}
    expect:
      laws: [45C4(b), 45C4(a), "83", "92"]
      no-other-laws: yes
      effects: [{kind: card-played, whose: dummy}]

  - id: exp-same-breath-change
    story: >-
      In a club contract declarer calls for dummy's spade jack as a lead. As dummy lifts it declarer thinks better of it
      and asks for a trump, pleading that it was all one breath.
    source: https://forums.ebu.co.uk/discussion/137/law-45-c-4-b
    published: yes
    irregularity: card-played
    facts: {offender: dummy, dummy-card-question: named, declarer-played-since: no, designation-unintended: no}
    expect:
      laws: [45C4(b)]
      says: [however quickly]
      effects: [{kind: card-played, whose: dummy}]

  - id: exp-slip-after-trick-lost
    story: >-
      Declarer leads from hand, and the wrong word comes out for dummy's card, which the director accepts was never
      meant. A defender takes the trick and leads. Declarer speaks up before playing again.
    source: https://forums.ebu.co.uk/discussion/137/law-45-c-4-b
    published: yes
    irregularity: card-played
    facts:
      {offender: dummy, dummy-card-question: named, declarer-played-since: no, designation-unintended: yes,
       defender-played-after-dummy: yes}
    expect:
      laws: [45C4(b), 47D, 16C1, 45C4(a), 47C, 44C, 16C2, "83", "92"]
      no-other-laws: yes
      effects: [{kind: pick-up-card, whose: dummy}]

  - id: exp-calls-suit-meant-to-discard
    story: >-
      Hearts are trumps. Dummy wins a top spade, and declarer plans to cash the other to discard a lone club. Declarer
      says club instead, and objects before anyone plays. The director is convinced that a club lead was never in mind.
    source: https://nzbridge.co.nz/forums,forum,11,345,Change+of+call+of+card+in+Dummy.html
    published: yes
    irregularity: card-played
    facts:
      {offender: dummy, dummy-card-question: incomplete, designation-words: suit, designation-intention: slip,
       declarer-played-since: no, defender-played-after-dummy: no}
    expect:
      laws: [45C4(b), 46B]
      effects: [{kind: pick-up-card, whose: dummy}]

  - id: slip-noticed-after-playing-from-hand
    story: >-
      Declarer misnames dummy's lead by a slip of the tongue, and notices only after playing from hand to that trick.
    source: Law 45C4(b)
    irregularity: card-played
    facts: {offender: dummy, dummy-card-question: named, declarer-played-since: yes}
    expect:
      laws: [45C4(b), 47F2]
      says: [too late, if it is legal]
      effects: [{kind: card-played, whose: dummy}]

  - id: defender-drops-fifth-card
    story: >-
      As a trick is completed, a small card falls from West's hand onto it, face up. It is seen at once, and no penalty
      card is down.
    source: Law 45E1
    irregularity: fifth-card
    facts:
      {offender: defender, fifth-card-led: no, exposed-cards: small, exposed-by-accident: yes,
       other-penalty-cards: none}
    expect:
      laws: [45E1, 50B]
      effects: [{kind: penalty-card, grade: minor, whose: offender, card: new}]

  - id: dummy-plays-fifth-card
    story: >-
      Declarer forgets that dummy has played to the trick and calls for another card to it. It is noticed at once.
    source: Law 45E2
    irregularity: fifth-card
    facts: {offender: dummy, fifth-card-led: no}
    expect:
      laws: [45E2, 48A, 67B]
      not-laws: ["50"]
      effects: [{kind: pick-up-card, whose: offender}]

  - id: fifth-card-is-winners-lead
    story: East wins a trick and faces the next lead before the other cards are turned.
    source: Law 45E
    irregularity: fifth-card
    facts: {offender: defender, fifth-card-led: yes, fifth-card-winner: yes}
    expect:
      laws: [45E, 44G]
      not-laws: ["50", 45D2]
      effects: [{kind: lead-stands}]

  - id: defender-holds-out-revoke-card
    story: >-
      East, who has spades, holds a club out face up on a spade lead and speaks up at once. Nobody has played since, and
      no penalty card is down.
    source: Law 45C1
    irregularity: card-played
    facts:
      {offender: defender, defender-exposure: held, partner-could-see-card: yes, defender-card-turn: revoke,
       revoke-trick-twelve: no, other-revoke: no, revoke-raised-by-dummy: no, revoke-ruled-by-players: no,
       since-revoke: nothing, revoke-with-penalty-card-down: no, revoke-on-uncalled-lead: no,
       opponent-played-after-revoke: no}
    expect:
      laws: [45C1, 62B1, 61A, 62A, 63A, 50A, 50B, 50D, 50E, "83", "92"]
      no-other-laws: yes
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]

  - id: defender-holds-out-lead-out-of-turn
    story: >-
      At trick five it is West's lead, but East holds a club out face up to lead it. Nobody has played to it, and
      declarer accepts it.
    source: Law 45C1
    irregularity: card-played
    facts:
      {offender: defender, defender-exposure: held, partner-could-see-card: yes, defender-card-turn: led,
       card-after-lead: no, told-to-lead: no, dummy-first-on-lead: no, players-settled-lead: no,
       penalty-card-before-lead: no, restriction-before-lead: no, last-trick-lead: no, rightful-player: partner,
       defender-lead-option: accept}
    expect:
      laws: [45C1, 56A, 53A, "56", "83", "92"]
      no-other-laws: yes
      effects: [{kind: lead-stands}]

  - id: defender-holds-out-card-early
    story: >-
      Declarer leads from hand and calls dummy's card without waiting. East holds a card out face up before West has
      played.
    source: Law 45C1
    irregularity: card-played
    facts:
      {offender: defender, defender-exposure: held, partner-could-see-card: yes, defender-card-turn: early,
       early-card: before-partner, declarer-played-both-hands: yes, told-to-play: no}
    expect:
      laws: [45C1, 57C1, "57", "83", "92"]
      no-other-laws: yes
      effects: [{kind: card-played, whose: offender}]

  - id: fifth-card-is-defenders-wrong-lead
    story: >-
      West wins trick four. East, thinking it is East's trick, faces another card as a lead. Declarer has not played to
      it, and accepts it.
    source: Law 45E1
    irregularity: fifth-card
    facts:
      {offender: defender, fifth-card-led: yes, fifth-card-winner: no, card-after-lead: no, told-to-lead: no,
       dummy-first-on-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       last-trick-lead: no, rightful-player: partner, defender-lead-option: accept}
    expect:
      laws: [45E1, 56A]
      effects: [{kind: lead-stands}]

  - id: fifth-card-is-declarers-wrong-lead
    story: >-
      West ruffs trick four. Declarer, not noticing, faces another card as a lead. Nobody plays to it, and the defenders
      refuse it.
    source: Law 45E2
    irregularity: fifth-card
    facts:
      {offender: declarer, fifth-card-led: yes, fifth-card-winner: no, card-after-lead: no, told-to-lead: no,
       dummy-first-on-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       last-trick-lead: no, declarer-lead-option: refuse, rightful-player: lho}
    expect:
      laws: [45E2, 55B1]
      effects: [{kind: pick-up-card, whose: offender}]

  - id: defender-holds-out-lead-before-options
    story: >-
      East's heart king is the only penalty card. West, who was warned to wait, wins a trick and holds a club out face
      up to lead it. Declarer calls before playing, and then demands a heart.
    source: Laws 45C1 and 50D2
    irregularity: card-played
    facts:
      {offender: defender, defender-exposure: held, partner-could-see-card: yes, defender-card-turn: before-options,
       partner.penalty-cards: one-major, declarer-played-since: no, penalty-card-waived: no,
       partner.both-defenders-lead-option: require, partner.leader-card-fits-choice: no, offender-seat: west}
    expect:
      laws: [45C1, 50D2, "49"]
      says: [West had to wait, East picks up]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}
        - {kind: lead-restriction, who: offender, restriction: require, duration: once}
        - {kind: pick-up-card, whose: partner}

  - id: defender-drops-honour-as-fifth-card
    story: >-
      As a trick is completed, the club queen falls from West's hand onto it, face up. It is seen at once, and no
      penalty card is down.
    source: Laws 45E1 and 50B
    irregularity: fifth-card
    facts: {offender: defender, fifth-card-led: no, exposed-cards: honour, other-penalty-cards: none}
    expect:
      laws: [45E1, "49", 50B]
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]

  - id: fifth-card-is-dummys-next-lead
    story: Dummy's ace wins a trick, and declarer calls for dummy's next lead before the four cards are turned.
    source: Laws 45E2 and 44G
    irregularity: fifth-card
    facts: {offender: dummy, fifth-card-led: yes, fifth-card-winner: yes}
    expect:
      laws: [45E, 44G]
      not-laws: ["55"]
      effects: [{kind: lead-stands}]

  - id: defenders-card-played-by-seat
    story: At East's turn, East holds a card where West could see it, and then wants to play another.
    source: Law 45C1
    irregularity: card-played
    facts: {offender-seat: east, declarer-seat: south, defender-exposure: held, partner-could-see-card: yes, defender-card-turn: in-turn}
    expect:
      laws: [45C1]
      effects: [{kind: card-played, whose: offender}]
      verdict: [East's card is played]
      says: [West could have seen the face]

  - id: dummys-seat-gives-declarer
    story: South calls for the queen from North's hand, notices the king on the table, and says ace.
    source: Law 45C4(b)
    irregularity: card-played
    facts: {offender-seat: north, offender: dummy, dummy-card-question: named, declarer-played-since: no, designation-unintended: no}
    expect:
      effects: [{kind: card-played, whose: dummy}]
      seats: {declarer-seat: south}
      verdict: [The card that South called is played]
