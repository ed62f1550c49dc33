format: 1
cases:
  - id: dum-points-out-revoke
    story: >-
      East revokes on a trick that South wins, and plays to the next, which East wins. North, the dummy, who has seen no
      other hand, then points out the revoke.
    source: https://forums.ebu.co.uk/discussion/730/dummys-rights
    published: yes
    irregularity: dummy-infraction
    facts:
      {dummy-action: pointed-out, dummy-spoke-when: first, dummy-pointed-out: revoke, offender: defender,
       dummy-rights-lost: no, since-revoke: played, revoke-by-dummy: no, revoke-trick-winner: opponent,
       revoke-later-trick: yes, revoke-trick-twelve: no, other-revoke: no, revoke-on-uncalled-lead: no,
       revoke-ruled-by-players: no, revoke-raised-late: no, revoke-claim-disputed: no, revoke-of-penalty-card: no}
    expect:
      status: paused
      asks: revoke-damage
      laws: [43A1(b), 43B1, 64A2]
      effects:
        - {kind: transfer-tricks, tricks: 1, to: non-offenders}

  - id: dummy-without-rights-points-out-revoke
    story: >-
      North, the dummy, has looked at West's cards. East later revokes and plays to the next trick, and North is the
      first to point it out. The revoke wins the defence a trick.
    source: Law 43B3
    irregularity: dummy-infraction
    facts:
      {dummy-action: pointed-out, dummy-spoke-when: first, dummy-pointed-out: revoke, offender: defender,
       dummy-rights-lost: yes, since-revoke: played, revoke-by-dummy: no, defenders-gained-unrectified: yes,
       revoke-trick-twelve: no, other-revoke: no, revoke-on-uncalled-lead: no, revoke-ruled-by-players: no,
       revoke-raised-late: no, revoke-claim-disputed: no, revoke-of-penalty-card: no}
    expect:
      laws: [43B3, 43A1(b)]
      not-laws: [64A]
      effects:
        - {kind: adjust-score, score: split}

  - id: dum-speaks-after-wrong-lead
    story: >-
      The lead is in hand, but South has already called a card from dummy. North is the first to say that it is the
      wrong hand. The defenders accept the lead.
    source: https://st-johns-bridge.ca/?p=297
    published: yes
    irregularity: dummy-infraction
    facts:
      {dummy-action: warned, dummy-warning: wrong-hand, dummy-warning-moment: done, offender: dummy,
       last-trick-lead: no, card-after-lead: no, told-to-lead: no, players-settled-lead: no, offender-seat: north,
       declarer-seat: south, declarer-lead-option: accept}
    expect:
      laws: [43A1(a), 43A1(b), 42B2, 42B3, 43B1, 90A, 55A, 53A, 55C]
      no-other-laws: yes
      effects:
        - {kind: lead-stands}

  - id: dummy-calls-director-on-wrong-hand
    story: >-
      South calls a card from dummy when the lead is in hand. Nobody else notices, and North calls the director. The
      defenders refuse the lead.
    source: Laws 43A1(a), 43A1(b), 55B2
    irregularity: dummy-infraction
    facts:
      {dummy-action: pointed-out, dummy-spoke-when: first, dummy-pointed-out: lead, offender: dummy,
       last-trick-lead: no, card-after-lead: no, told-to-lead: no, players-settled-lead: no, offender-seat: north,
       declarer-seat: south, declarer-lead-option: refuse, rightful-player: partner}
    expect:
      laws: [43A1(a), 43A1(b), 42B3, 43B1, 90A, 55A, 55B2, 55C, 60B]
      no-other-laws: yes
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: dummy-points-out-opening-lead
    story: >-
      South is declarer, but East faces the heart king as the opening lead. North is the first to say that it is not
      East's lead, and shows no card. South accepts and plays the hand.
    source: Laws 43A1(b), 54B
    irregularity: dummy-infraction
    facts:
      {dummy-action: pointed-out, dummy-spoke-when: first, dummy-pointed-out: opening-lead, dummy-seen: no,
       declarer-began-spreading: no, card-after-lead: no, told-to-lead: no, players-settled-lead: no,
       penalty-card-before-lead: no, restriction-before-lead: no, offender-seat: east, declarer-seat: south,
       opening-lead-option: accept}
    expect:
      laws: [43A1(b), 54B]
      effects:
        - {kind: lead-stands}

  - id: dummy-points-out-early-card
    story: >-
      South, the declarer, leads a spade from hand. East plays the spade king before West or dummy has played. North,
      who has seen no other hand, is the first to object. South wants West's top spade.
    source: Laws 43A1(b), 57A1
    irregularity: dummy-infraction
    facts:
      {dummy-action: pointed-out, dummy-spoke-when: first, dummy-pointed-out: early-card, dummy-rights-lost: no,
       early-card: before-partner, declarer-played-both-hands: no, dummy-chose-card-early: no, told-to-play: no,
       early-card-played-over: no, early-card-partner-played: no, other-penalty-cards: none, offender-seat: east,
       declarer-seat: south, early-card-option: highest,
       players-settled-early-card: no}
    expect:
      laws: [43A1(b), 57A1]
      effects:
        - {kind: play-restriction, who: partner, restriction: highest}
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: dummy-points-out-dropped-card
    story: >-
      East drops the heart king face up. North, the dummy, who has seen no other hand, is the first to mention it.
    source: Laws 43A1(b), 43B1
    irregularity: dummy-infraction
    facts:
      {dummy-action: pointed-out, dummy-spoke-when: first, dummy-pointed-out: exposed-card,
       dummy-rights-lost: no}
    expect:
      status: question
      asks: defender-exposure
      laws: [43A1(b), 43B1]
      not-laws: [43B3]

  - id: dummy-without-rights-points-out-dropped-card
    story: >-
      East drops the heart king face up. North, the dummy, who earlier looked at West's hand, is the first to mention
      it.
    source: Law 43B3
    irregularity: dummy-infraction
    facts:
      {dummy-action: pointed-out, dummy-spoke-when: first, dummy-pointed-out: other, offender: defender,
       dummy-rights-lost: yes}
    expect:
      status: paused
      asks: defenders-gained-unrectified
      laws: [43B3]
      says: [goes back into the hand]

  - id: dummy-warns-of-dropped-card-too-late
    story: >-
      A card is slipping from East's hand. It has already landed face up when North, the dummy, who has seen no other
      hand, calls out.
    source: Law 43A1(b)
    irregularity: dummy-infraction
    facts:
      {dummy-action: warned, dummy-warning: other, dummy-warning-moment: done, dummy-pointed-out: other,
       offender: defender, dummy-rights-lost: no}
    expect:
      laws: [43A1(a), 43A1(b), 42B2, 42B3, 43B1, 90A]
      no-other-laws: yes
      says: [too late]

  - id: dummy-calls-after-declarer-speaks
    story: >-
      South says that East has led out of turn. North, the dummy, calls the director, and East objects.
    source: Laws 43A1(a), 9B1(b)
    irregularity: dummy-infraction
    facts:
      {dummy-action: pointed-out, dummy-spoke-when: after-another}
    expect:
      laws: [43A1(a), 9B1(b)]
      not-laws: [43B1]
      says: [free to call]

  - id: dummy-mentions-revoke-after-play
    story: >-
      When the last trick has been played, North, the dummy, says that East revoked at trick five.
    source: Law 42B3
    irregularity: dummy-infraction
    facts:
      {dummy-action: pointed-out, dummy-spoke-when: after-play}
    expect:
      laws: [42B3, 9A4]
      not-laws: [43B1]

  - id: dum-stops-wrong-hand-lead
    story: >-
      Dummy is on lead. South begins to draw a card from hand, and North, who has seen no other hand, says "On the
      table" before it is faced.
    source: https://www.ebu.co.uk/forum/discussion/30/preventing-declarer-playing-from-the-wrong-side
    published: yes
    irregularity: dummy-infraction
    facts:
      {dummy-action: warned, dummy-warning: wrong-hand, dummy-rights-lost: no, dummy-warning-moment: starting}
    expect:
      laws: [42B2, 9A3, 45C2]
      not-laws: [43B1]

  - id: dum-reminds-while-thinking
    story: >-
      South is deep in thought and has not moved towards either hand. North, the dummy, who has seen no other hand, says
      which hand is on lead.
    source: https://www.ebu.co.uk/forum/discussion/30/preventing-declarer-playing-from-the-wrong-side
    published: yes
    irregularity: dummy-infraction
    facts:
      {dummy-action: warned, dummy-warning: wrong-hand, dummy-rights-lost: no, dummy-warning-moment: thinking}
    expect:
      laws: [43A1(c), 42B2]
      says: [may not offer reminders]

  - id: dummy-stops-defenders-lead
    story: >-
      South is on lead. East begins to draw a card, and North, the dummy, stops East before it can be seen.
    source: Law 42B2
    irregularity: dummy-infraction
    facts:
      {dummy-action: warned, dummy-warning: other, dummy-warning-moment: starting}
    expect:
      laws: [42B2]
      not-laws: [43B1]

  - id: dummy-without-rights-warns
    story: >-
      North swapped hands with South before putting dummy down. Later South begins to lead from the wrong hand, and
      North gives a warning.
    source: Law 43B2(a)
    irregularity: dummy-infraction
    facts:
      {dummy-action: warned, dummy-warning: wrong-hand, dummy-rights-lost: yes, dummy-warning-moment: starting}
    expect:
      laws: [43B2(a), 43A2]
      says: [Either defender may now choose]

  - id: dummy-asks-declarer-void
    story: >-
      South trumps a heart, having none. North, who has seen no other hand, asks, "No hearts?"
    source: Law 42B1
    irregularity: dummy-infraction
    facts:
      {dummy-action: asked-declarer, could-have-complied: no, dummy-rights-lost: no}
    expect:
      laws: [42B1, 61B2(a)]
      not-laws: [43B1]

  - id: dummy-without-rights-asks-declarer-void
    story: >-
      South trumps a heart, having none. North, who earlier got up to watch South play, asks, "No hearts?"
    source: Law 43B2(b)
    irregularity: dummy-infraction
    facts:
      {dummy-action: asked-declarer, could-have-complied: no, dummy-rights-lost: yes}
    expect:
      laws: [43B2(b), 43A2]
      not-laws: ["64"]
      says: [no revoke]

  - id: wbf-dummy-without-rights-asks-declarer
    story: >-
      North, the dummy, has looked at East's cards. Later South discards on a heart, North is the first to ask "No
      hearts?", and South finds one. Nobody has played since. The heart loses the trick to East, and South wins later
      ones. One trick makes the defenders whole.
    source: "WBF Commentary, Law 43"
    published: yes
    irregularity: dummy-infraction
    facts:
      {dummy-action: asked-declarer, could-have-complied: yes, dummy-rights-lost: yes, since-revoke: nothing,
       opponent-played-after-revoke: no, revoke-trick-winner: opponent, revoke-later-trick: yes, revoke-damage: no,
       revoke-trick-twelve: no, other-revoke: no, revoke-on-uncalled-lead: no, revoke-ruled-by-players: no}
    expect:
      laws: [43B2(b), 43A2, 64A]
      says: [legal card, "may cost up to two tricks"]
      effects:
        - {kind: transfer-tricks, tricks: 1, to: non-offenders}

  - id: dummy-asks-defender-about-suit
    story: >-
      East discards on a heart. North, the dummy, asks East, "No hearts?"
    source: Laws 42B1, 61B2(b)
    irregularity: dummy-infraction
    facts:
      {dummy-action: asked-defender, offender-seat: east, declarer-seat: south}
    expect:
      follow-ups: [revoke]
      laws: [42B1, 61B2(b)]
      says: [may not ask a defender]

  - id: dummy-reaches-for-ace
    story: >-
      West leads a heart. Before South has spoken, North puts a finger on dummy's ace.
    source: Laws 45F, 43A1(c)
    irregularity: dummy-infraction
    facts:
      {dummy-action: indicated-card, play-over: no}
    expect:
      status: paused
      asks: dummy-suggestion-damage
      laws: [45F, 42A3, 43A1(c)]

  - id: dummy-hint-helps
    story: >-
      South is cashing winners when North says, "There is still a trump out." South draws it, and avoids a ruff.
    source: Laws 43A1(c), 16B3
    irregularity: dummy-infraction
    facts:
      {dummy-action: commented, play-over: no, dummy-hint-damage: yes}
    expect:
      laws: [43A1(c), 43B1, 90A, 16B1, 16B3, 12C, 84D, "83", "92"]
      no-other-laws: yes
      effects:
        - {kind: adjust-score, score: assigned}

  - id: dummy-hint-harmless
    story: >-
      North says, "The clubs are good," when South has only clubs left in both hands.
    source: Laws 43A1(c), 43B1
    irregularity: dummy-infraction
    facts:
      {dummy-action: commented, play-over: yes, dummy-hint-damage: no}
    expect:
      laws: [43A1(c), 43B1, 90A, 16B1, 12B1, "83", "92"]
      no-other-laws: yes
      says: [result stands]

  - id: dummy-corrects-turned-card
    story: >-
      East turns a card as won when South won the trick. North says so before South or dummy has played again.
    source: Law 65B3
    irregularity: dummy-infraction
    facts:
      {dummy-action: turned-card, requester-side-played-on: no}
    expect:
      laws: [65B3, 65B1, 65B2, 43A1(b)]
      no-other-laws: yes

  - id: dummy-sees-hand-swapped
    story: >-
      North and South exchange hands for a look before dummy goes down.
    source: Laws 43A2(a), 43B1, 43B3
    irregularity: dummy-infraction
    facts:
      {dummy-action: looked, dummy-looked-how: swapped}
    expect:
      laws: [43A2(a), 43B1, 43B3]
      follow-ups: [dummy-infraction]

  - id: dummy-sees-hand-watched
    story: >-
      North, the dummy, walks round the table to watch South play.
    source: Laws 43A2(b), 43B1, 43B3
    irregularity: dummy-infraction
    facts:
      {dummy-action: looked, dummy-looked-how: watched}
    expect:
      laws: [43A2(b), 43B1, 43B2, 43B3, 42A3]
      follow-ups: [dummy-infraction]

  - id: dummy-sees-hand-looked
    story: >-
      North, the dummy, leans over to see East's cards.
    source: Laws 43A2(c), 43B1, 43B3
    irregularity: dummy-infraction
    facts:
      {dummy-action: looked, dummy-looked-how: looked}
    expect:
      laws: [43A2(c), 43B1, 43B3]
      follow-ups: [dummy-infraction]

  - id: dummy-sees-hand-shown
    story: >-
      East holds the hand out for North, the dummy, who has a good look.
    source: Laws 43A2(c), 43A3, 43B1, 43B3
    irregularity: dummy-infraction
    facts:
      {dummy-action: looked, dummy-looked-how: shown}
    expect:
      laws: [43A2(c), 43A3, 43B1, 43B3]
      follow-ups: [dummy-infraction]

  - id: dummy-declines-to-look
    story: >-
      East holds the hand out for North, the dummy, who turns away without seeing it.
    source: Law 43A3
    irregularity: dummy-infraction
    facts:
      {dummy-action: looked, dummy-looked-how: offered}
    expect:
      laws: [43A3, 90A]
      not-laws: [43B]
      says: [keeps every right]

  - id: dummy-right-counted
    story: >-
      North, the dummy, keeps a careful row of tricks won and lost, and West objects.
    source: Law 42A2
    irregularity: dummy-infraction
    facts:
      {dummy-action: routine, dummy-routine-act: counted}
    expect:
      laws: [42A2, 43A1(c)]
      not-laws: [43B]

  - id: dummy-right-answered
    story: >-
      The director is at the table about a revoke. North, the dummy, says which card East played, and East objects.
    source: Law 42A1
    irregularity: dummy-infraction
    facts:
      {dummy-action: routine, dummy-routine-act: answered}
    expect:
      laws: [42A1]
      not-laws: [43B]

  - id: dummy-right-followed-suit
    story: >-
      West leads a heart and South calls for a trump. North says that dummy still has a heart.
    source: Law 42A3
    irregularity: dummy-infraction
    facts:
      {dummy-action: routine, dummy-routine-act: followed-suit}
    expect:
      laws: [42A3, 44C]
      not-laws: [43B]

  - id: dummy-without-rights-points-out-early-card
    story: >-
      South leads a spade and East plays before West. North, the dummy, who earlier looked at West's cards, is the first
      to object.
    source: Law 43B3
    irregularity: dummy-infraction
    facts:
      {dummy-action: pointed-out, dummy-spoke-when: first, dummy-pointed-out: early-card, early-card: before-partner,
       declarer-played-both-hands: no, dummy-chose-card-early: no, told-to-play: no, early-card-played-over: no,
       early-card-partner-played: no, players-settled-early-card: no, offender-seat: east, declarer-seat: south,
       dummy-rights-lost: yes}
    expect:
      status: paused
      asks: defenders-gained-unrectified
      laws: [43B3, 43A1(b)]
      not-laws: [57A]

  - id: dummy-without-rights-points-out-card-before-lead
    story: >-
      South has had to take back a lead from the wrong hand. East plays a club before anything is led from dummy. North,
      who earlier looked at West's cards, is the first to object.
    source: Law 43B3
    irregularity: dummy-infraction
    facts:
      {dummy-action: pointed-out, dummy-spoke-when: first, dummy-pointed-out: early-card,
       early-card: before-corrected-lead, dummy-rights-lost: yes}
    expect:
      status: paused
      asks: defenders-gained-unrectified
      laws: [43B3]
      not-laws: [60B]

  - id: dummy-points-out-declarers-early-card
    story: >-
      West leads a heart and dummy follows. South follows suit before East has played, and North, the dummy, is the
      first to say so.
    source: Laws 43A1(b), 43B1, 57C3
    irregularity: dummy-infraction
    facts:
      {dummy-action: pointed-out, dummy-spoke-when: first, dummy-pointed-out: early-card, early-card: by-declarer,
       told-to-play: no, early-card-legal: yes}
    expect:
      laws: [43A1(b), 43B1, 57C3]
      effects:
        - {kind: card-played, whose: offender}

  - id: dummy-without-rights-points-out-exposed-card
    story: >-
      East drops the club queen face up. North, the dummy, who earlier got up to watch South play, is the first to
      mention it.
    source: Law 43B3
    irregularity: dummy-infraction
    facts:
      {dummy-action: pointed-out, dummy-spoke-when: first, dummy-pointed-out: exposed-card, dummy-rights-lost: yes}
    expect:
      status: paused
      asks: defenders-gained-unrectified
      laws: [43B3]
      not-laws: ["50"]

  - id: dummy-without-rights-points-out-declarers-slip
    story: >-
      North, the dummy, has looked at West's cards. Later North is the first to say that South has put a fifth card on a
      trick.
    source: Laws 43A1(b), 43B1
    irregularity: dummy-infraction
    facts:
      {dummy-action: pointed-out, dummy-spoke-when: first, dummy-pointed-out: other, offender: declarer,
       dummy-rights-lost: yes}
    expect:
      laws: [43A1(b), 43B1]
      not-laws: [43B3]

  - id: dummy-points-out-card-before-lead
    story: >-
      South has had to take back a lead from the wrong hand. East plays a club before anything is led from dummy. North,
      who has seen no other hand, is the first to object.
    source: Laws 43A1(b), 60B
    irregularity: dummy-infraction
    facts:
      {dummy-action: pointed-out, dummy-spoke-when: first, dummy-pointed-out: early-card,
       early-card: before-corrected-lead, dummy-rights-lost: no, other-penalty-cards: none}
    expect:
      laws: [43A1(b), 60B]
      not-laws: [43B3]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: dummy-without-rights-points-out-early-lead
    story: >-
      North, the dummy, has looked at West's cards. East plays an ace to West's lead, and leads again before South has
      played. North is the first to object.
    source: Law 43B3
    irregularity: dummy-infraction
    facts:
      {dummy-action: pointed-out, dummy-spoke-when: first, dummy-pointed-out: early-card,
       early-card: next-trick-before-opponent, offender: defender, dummy-rights-lost: yes}
    expect:
      status: paused
      asks: defenders-gained-unrectified
      laws: [43B3]
      not-laws: [45E]

  - id: dummy-points-out-early-lead
    story: >-
      East plays an ace to West's lead, and leads again before South has played. North, the dummy, who has seen no other
      hand, is the first to object.
    source: Laws 43A1(b), 45E
    irregularity: dummy-infraction
    facts:
      {dummy-action: pointed-out, dummy-spoke-when: first, dummy-pointed-out: early-card,
       early-card: next-trick-before-opponent, offender: defender, dummy-rights-lost: no}
    expect:
      laws: [43A1(b), 45E]
      not-laws: [43B3]

  - id: dummy-without-rights-points-out-declarers-early-lead
    story: >-
      North, the dummy, has looked at West's cards. South plays an ace to dummy's lead, and leads again before West has
      played. North is the first to say so.
    source: Laws 43A1(b), 45E
    irregularity: dummy-infraction
    facts:
      {dummy-action: pointed-out, dummy-spoke-when: first, dummy-pointed-out: early-card,
       early-card: next-trick-before-opponent, offender: declarer, dummy-rights-lost: yes}
    expect:
      laws: [43A1(b), 45E]
      not-laws: [43B3]

  - id: dummy-without-rights-reminds
    story: >-
      North, the dummy, has looked at West's cards. South is thinking, and has made no move, when North says, "Not from
      your hand."
    source: Law 43B2(a)
    irregularity: dummy-infraction
    facts:
      {dummy-action: warned, dummy-warning: wrong-hand, dummy-warning-moment: thinking, dummy-rights-lost: yes}
    expect:
      laws: [43B2(a)]
      says: [Either defender may now choose]

  - id: dummy-asks-declarer-in-time
    story: >-
      South discards on a heart. North, who has seen no other hand, asks, "No hearts?", and South finds one. Nobody has
      played since.
    source: Laws 42B1, 62B2
    irregularity: dummy-infraction
    facts:
      {offender-seat: south, declarer-seat: south,
       dummy-action: asked-declarer, could-have-complied: yes, dummy-rights-lost: no, since-revoke: nothing,
       opponent-played-after-revoke: no, revoke-trick-twelve: no, other-revoke: no, revoke-on-uncalled-lead: no,
       revoke-ruled-by-players: no}
    expect:
      laws: [42B1, 62B2]
      not-laws: [43B, 64A]
      effects:
        - {kind: pick-up-card, whose: declarer}

  - id: dummy-points-out-revoke-in-time
    story: >-
      East, last to play, discards on a club. North, who has seen no other hand, says at once that East has a club, and
      East has.
    source: Laws 43A1(b), 50 and 62B1
    irregularity: dummy-infraction
    facts:
      {since-revoke: nothing, offender: defender, revoke-trick-twelve: no, other-revoke: no,
       revoke-with-penalty-card-down: no, revoke-on-uncalled-lead: no, revoke-ruled-by-players: no,
       opponent-played-after-revoke: no, dummy-action: pointed-out, dummy-spoke-when: first, dummy-pointed-out: revoke,
       dummy-rights-lost: no}
    expect:
      laws: [43A1(b), 62B1]
      not-laws: ["49"]
      says: [you may rule that it is not a penalty card]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: dummy-who-looked-points-out-easts-card
    story: North, who has looked at West's hand, points out a card that East dropped. The defenders turn out to have gained.
    source: Law 43B3
    irregularity: dummy-infraction
    facts:
      {dummy-action: pointed-out, dummy-spoke-when: first, dummy-pointed-out: exposed-card, dummy-rights-lost: yes,
       offender-seat: east, declarer-seat: south, defenders-gained-unrectified: yes}
    expect:
      laws: [43B3]
      verdict: [East-West lose what they gained, North-South keep the table result]
      effects:
        - {kind: adjust-score, score: split}
