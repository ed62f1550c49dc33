format: 1
cases:
  - id: renege-caught-later
    story: >-
      West trumps a heart lead and plays a heart two tricks later. South speaks up at once. All four are playing, and
      nobody else has reneged.
    source: euchre.cards, Renege
    published: yes
    irregularity: revoke
    facts:
      revoke-stage: played-on
      held-suit-led: yes
      lone-player: nobody
      both-sides-revoked: no
      offender-seat: west
    expect:
      laws: [6A, 6C, 6E]
      no-other-laws: yes
      says: [gives North-South two points, The hand is over]
      effects: [{kind: award-points, points: 2, to: non-offenders}]
      verdict: [gives North-South two points]
  - id: renege-left-bower
    story: >-
      Hearts are trumps, and all four are playing. East throws a club on a trump lead, forgetting the jack of diamonds,
      and plays that jack to the next trick.
    source: Let's Play Euchre, Renege
    published: yes
    irregularity: revoke
    facts: {revoke-stage: played-on, held-suit-led: yes, lone-player: nobody, both-sides-revoked: no}
    expect:
      laws: [6A, 6C]
      effects: [{kind: award-points, points: 2, to: non-offenders}]
  - id: renege-three-points
    story: >-
      At a club that charges three for a renege, North fails to follow a spade and later plays one. All four are
      playing.
    source: euchre.cards, Renege
    irregularity: revoke
    parameters: {renege-points: 3}
    facts: {revoke-stage: played-on, held-suit-led: yes, lone-player: nobody, both-sides-revoked: no}
    expect:
      laws: [6C]
      says: [three points]
      effects: [{kind: award-points, points: 3, to: non-offenders}]
  - id: renege-against-lone
    story: South plays alone. West trumps a club and then leads a club.
    source: Euchre Universe, Irregularities
    irregularity: revoke
    facts: {revoke-stage: played-on, held-suit-led: yes, lone-player: opponent, both-sides-revoked: no}
    expect:
      laws: [6D]
      effects: [{kind: award-points, points: 4, to: non-offenders}]
      verdict: [four points]
  - id: renege-against-lone-two
    story: At a club that keeps to two against a lone hand, South plays alone. West trumps a club and then leads one.
    source: Let's Play Euchre, Renege
    irregularity: revoke
    parameters: {renege-against-lone-points: 2}
    facts: {revoke-stage: played-on, held-suit-led: yes, lone-player: opponent, both-sides-revoked: no}
    expect:
      laws: [6D]
      effects: [{kind: award-points, points: 2, to: non-offenders}]
  - id: renege-by-lone
    story: South plays alone, trumps a diamond, and leads a diamond to the next trick.
    source: Vows to Keep tournament
    irregularity: revoke
    facts: {revoke-stage: played-on, held-suit-led: yes, lone-player: offender, both-sides-revoked: no}
    expect:
      laws: [6D]
      effects: [{kind: award-points, points: 4, to: non-offenders}]
  - id: renege-by-lone-two
    story: At a club that charges a lone player two, South plays alone, trumps a diamond and then leads one.
    source: The sheet copied at storyvr.org
    irregularity: revoke
    parameters: {renege-by-lone-points: 2}
    facts: {revoke-stage: played-on, held-suit-led: yes, lone-player: offender, both-sides-revoked: no}
    expect:
      laws: [6D]
      effects: [{kind: award-points, points: 2, to: non-offenders}]
  - id: renege-deducted
    story: At a club that deducts penalties, West fails to follow a heart and later plays one. All four are playing.
    source: Rule 6E
    irregularity: revoke
    parameters: {renege-scoring: deduct}
    facts: {revoke-stage: played-on, held-suit-led: yes, lone-player: nobody, both-sides-revoked: no}
    expect:
      laws: [6A, 6C, 6E]
      no-other-laws: yes
      says: [takes two points away]
      effects: [{kind: award-points, points: -2, to: offenders}]
  - id: renege-against-lone-deducted
    story: At a club that deducts penalties, West reneges against South's lone hand and is caught a trick later.
    source: Rules 6D and 6E
    irregularity: revoke
    parameters: {renege-scoring: deduct}
    facts: {revoke-stage: played-on, held-suit-led: yes, lone-player: opponent, both-sides-revoked: no}
    expect:
      laws: [6D, 6E]
      says: [takes four points away]
      effects: [{kind: award-points, points: -4, to: offenders}]
  - id: renege-choice-add
    story: At a club where the opponents choose, West reneges with all four playing. North asks to add the points.
    source: Foster 1914, Law 30
    irregularity: revoke
    parameters: {renege-scoring: choice}
    facts:
      revoke-stage: played-on
      held-suit-led: yes
      lone-player: nobody
      both-sides-revoked: no
      revoke-option: add
    expect:
      laws: [6E]
      effects: [{kind: award-points, points: 2, to: non-offenders}]
  - id: renege-choice-deduct-lone
    story: At a club where the opponents choose, South reneges while alone. East asks to have the points taken off.
    source: Foster 1914, Law 30
    irregularity: revoke
    parameters: {renege-scoring: choice}
    facts:
      revoke-stage: played-on
      held-suit-led: yes
      lone-player: offender
      both-sides-revoked: no
      revoke-option: deduct
    expect:
      laws: [6D, 6E]
      effects: [{kind: award-points, points: -4, to: offenders}]
  - id: renege-both-sides
    story: With all four playing, West is shown to have reneged on the first trick, and North on the second.
    source: Foster 1914, Law 30
    irregularity: revoke
    facts: {revoke-stage: played-on, held-suit-led: yes, lone-player: nobody, both-sides-revoked: yes}
    expect:
      laws: [6H]
      effects: [{kind: new-deal, dealer: same}]
  - id: renege-card-laid
    story: >-
      All four are playing. East lets go of a club on a spade lead, sees a spade in hand, and asks to swap before anyone
      else plays.
    source: Vows to Keep tournament
    irregularity: revoke
    facts: {revoke-stage: trick-open, held-suit-led: yes, lone-player: nobody, both-sides-revoked: no}
    expect:
      laws: [6A, 6B, 6C, 6E]
      no-other-laws: yes
      says: [cannot be taken back]
      effects: [{kind: award-points, points: 2, to: non-offenders}]
  - id: renege-corrected
    story: >-
      At a club that allows corrections, East plays a club on a spade lead and finds a spade before the trick is turned.
      All four are playing.
    source: Foster 1914, Laws 31 and 32
    irregularity: revoke
    parameters: {wrong-card: corrected}
    facts: {revoke-stage: trick-open, held-suit-led: yes, lone-player: nobody}
    expect:
      laws: [6B, 8A]
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]
  - id: renege-too-late-to-correct
    story: >-
      At a club that allows corrections, East finds a spade only after the spade trick is turned. All four are playing.
    source: Foster 1914, Law 31
    irregularity: revoke
    parameters: {wrong-card: corrected}
    facts: {revoke-stage: played-on, held-suit-led: yes, lone-player: nobody, both-sides-revoked: no}
    expect:
      laws: [6C]
      effects: [{kind: award-points, points: 2, to: non-offenders}]
  - id: renege-after-mixing
    story: While the next dealer shuffles, North says that West trumped a heart while holding one.
    source: Let's Play Euchre, Renege
    irregularity: revoke
    facts: {revoke-stage: cards-mixed}
    expect:
      laws: [6F]
      says: [too late]
  - id: renege-at-end-of-hand
    story: >-
      After the last trick, with the tricks still on the table, West admits to trumping a heart while holding one. All
      four played.
    source: Let's Play Euchre, Renege
    irregularity: revoke
    facts: {revoke-stage: hand-over, held-suit-led: yes, lone-player: nobody, both-sides-revoked: no}
    expect:
      laws: [6C]
      effects: [{kind: award-points, points: 2, to: non-offenders}]
  - id: renege-first-showing-missed
    story: >-
      At a club that requires a prompt claim, West trumps a heart and then plays a heart. North says nothing until two
      more tricks are turned.
    source: Let's Play Euchre, Renege
    irregularity: revoke
    parameters: {renege-deadline: first-showing}
    facts: {revoke-stage: played-on, held-suit-led: yes, showing-missed: yes}
    expect:
      laws: [6F]
      says: [too late]
  - id: renege-first-showing-claimed
    story: >-
      At a club that requires a prompt claim, West trumps a heart and then leads one. North objects at once. All four
      are playing.
    source: Let's Play Euchre, Renege
    irregularity: revoke
    parameters: {renege-deadline: first-showing}
    facts:
      revoke-stage: played-on
      held-suit-led: yes
      lone-player: nobody
      both-sides-revoked: no
      showing-missed: no
    expect:
      laws: [6C]
      effects: [{kind: award-points, points: 2, to: non-offenders}]
  - id: renege-left-bower-held
    story: >-
      Hearts are trumps. West trumps a diamond lead, and next leads the jack of diamonds. North queries it, then agrees
      that West had no other diamond.
    source: Rule 6A
    irregularity: revoke
    facts: {revoke-stage: played-on, held-suit-led: no}
    expect:
      laws: [6A]
      says: [no renege]
  - id: renege-disputed
    story: At the third trick North says that West failed to follow to the first. West denies it.
    source: Rule 6G
    irregularity: revoke
    facts: {revoke-stage: played-on, held-suit-led: disputed}
    expect:
      status: paused
      laws: [6G]
      says: [Name the trick]
  - id: renege-disputed-proved
    story: >-
      After a hand with all four playing, West denies North's claim of a renege. The tricks show that West trumped a
      club and later played one.
    source: Rules 6G and 6C
    irregularity: revoke
    facts:
      revoke-stage: hand-over
      held-suit-led: disputed
      lone-player: nobody
      both-sides-revoked: no
      revoke-search: revoke
    expect:
      laws: [6G, 6C]
      effects: [{kind: award-points, points: 2, to: non-offenders}]
  - id: renege-claim-fails
    story: After the hand North claims a renege, and West denies it. The tricks show that West followed whenever able.
    source: Rule 6G
    irregularity: revoke
    facts: {revoke-stage: hand-over, held-suit-led: disputed, revoke-search: no-revoke}
    expect:
      laws: [6G]
      no-other-laws: yes
      says: [costs nothing]
  - id: renege-claim-fails-charged
    story: >-
      At a club that charges two for a failed claim, North accuses West after the hand, and the tricks show nothing.
    source: A Meetup group's tournament sheet, Renege
    irregularity: revoke
    parameters: {false-claim-points: 2}
    facts: {revoke-stage: hand-over, held-suit-led: disputed, revoke-search: no-revoke}
    expect:
      laws: [6G]
      says: [loses two points]
      effects: [{kind: award-points, points: -2, to: non-offenders}]
  - id: wrong-card-still-in-fingers
    story: On a heart lead East pulls out a club, and notices a heart before letting go of it.
    source: Vows to Keep tournament
    irregularity: revoke
    facts: {revoke-stage: card-held}
    expect:
      laws: [6A, 6B]
      no-other-laws: yes
      says: [no renege]
  - id: renege-corrected-after-partner
    story: >-
      At a club that allows corrections, all four are playing. North leads a spade, East throws a club, and South and
      West follow. Before the trick is turned, East finds a spade.
    source: Foster 1914, Laws 31 and 32
    irregularity: revoke
    parameters: {wrong-card: corrected}
    facts: {revoke-stage: trick-open, held-suit-led: yes, lone-player: nobody}
    expect:
      laws: [6B, 8A]
      no-other-laws: yes
      says: [may change that play]
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]
  - id: renege-choice-deduct
    story: >-
      At a club where the opponents choose, West is caught in a renege two tricks later, with all four playing. North
      asks to have the points taken off.
    source: Foster 1914, Law 30
    irregularity: revoke
    parameters: {renege-scoring: choice}
    facts:
      revoke-stage: played-on
      held-suit-led: yes
      lone-player: nobody
      both-sides-revoked: no
      revoke-option: deduct
    expect:
      laws: [6A, 6C, 6E]
      no-other-laws: yes
      effects: [{kind: award-points, points: -2, to: offenders}]
  - id: renege-choice-add-against-lone
    story: >-
      At a club where the opponents choose, South is alone, and West trumps a club and then leads one. South asks to add
      the points.
    source: Foster 1914, Law 30
    irregularity: revoke
    parameters: {renege-scoring: choice}
    facts:
      revoke-stage: played-on
      held-suit-led: yes
      lone-player: opponent
      both-sides-revoked: no
      revoke-option: add
    expect:
      laws: [6A, 6C, 6D, 6E]
      no-other-laws: yes
      effects: [{kind: award-points, points: 4, to: non-offenders}]
  - id: renege-choice-deduct-against-lone
    story: >-
      At a club where the opponents choose, South is alone, and West trumps a club and then leads one. South asks to
      have the points taken off.
    source: Foster 1914, Law 30
    irregularity: revoke
    parameters: {renege-scoring: choice}
    facts:
      revoke-stage: played-on
      held-suit-led: yes
      lone-player: opponent
      both-sides-revoked: no
      revoke-option: deduct
    expect:
      laws: [6A, 6C, 6D, 6E]
      no-other-laws: yes
      effects: [{kind: award-points, points: -4, to: offenders}]
  - id: renege-choice-add-lone
    story: >-
      At a club where the opponents choose, South, playing alone, trumps a diamond and then leads one. East asks to add
      the points.
    source: Foster 1914, Law 30
    irregularity: revoke
    parameters: {renege-scoring: choice}
    facts:
      revoke-stage: played-on
      held-suit-led: yes
      lone-player: offender
      both-sides-revoked: no
      revoke-option: add
    expect:
      laws: [6A, 6C, 6D, 6E]
      no-other-laws: yes
      effects: [{kind: award-points, points: 4, to: non-offenders}]
  - id: renege-by-lone-deducted
    story: At a club that deducts penalties, South, playing alone, trumps a diamond and then leads one.
    source: Rules 6D and 6E
    irregularity: revoke
    parameters: {renege-scoring: deduct}
    facts: {revoke-stage: played-on, held-suit-led: yes, lone-player: offender, both-sides-revoked: no}
    expect:
      laws: [6A, 6C, 6D, 6E]
      no-other-laws: yes
      effects: [{kind: award-points, points: -4, to: offenders}]
  - id: renege-both-sides-lone
    story: >-
      South is alone. West is shown to have reneged on the first trick, and when the claim is checked, so has South on
      the second.
    source: Foster 1914, Law 30
    irregularity: revoke
    facts: {revoke-stage: played-on, held-suit-led: yes, lone-player: opponent, both-sides-revoked: yes}
    expect:
      laws: [6A, 6H]
      no-other-laws: yes
      effects: [{kind: new-deal, dealer: same}]
  - id: renege-both-sides-by-lone
    story: >-
      At a club where the opponents choose, South, playing alone, is caught in a renege at the third trick, and proves
      one by East.
    source: Foster 1914, Law 30
    irregularity: revoke
    parameters: {renege-scoring: choice}
    facts: {revoke-stage: played-on, held-suit-led: yes, lone-player: offender, both-sides-revoked: yes}
    expect:
      laws: [6A, 6H]
      no-other-laws: yes
      effects: [{kind: new-deal, dealer: same}]
  - id: renege-both-sides-choice
    story: >-
      At a club where the opponents choose, all four are playing. At the fourth trick West and North each admit an
      earlier renege.
    source: Foster 1914, Law 30
    irregularity: revoke
    parameters: {renege-scoring: choice}
    facts: {revoke-stage: played-on, held-suit-led: yes, lone-player: nobody, both-sides-revoked: yes}
    expect:
      laws: [6A, 6H]
      no-other-laws: yes
      effects: [{kind: new-deal, dealer: same}]
  - id: renege-both-sides-lone-deducted
    story: >-
      At a club that deducts penalties, South is alone. At the fourth trick West is caught in a renege, and proves one
      by South.
    source: Foster 1914, Law 30
    irregularity: revoke
    parameters: {renege-scoring: deduct}
    facts: {revoke-stage: played-on, held-suit-led: yes, lone-player: opponent, both-sides-revoked: yes}
    expect:
      laws: [6A, 6H]
      no-other-laws: yes
      effects: [{kind: new-deal, dealer: same}]
  - id: renege-denied-first-showing-missed
    story: >-
      At a club that requires a prompt claim, North says at the last trick that West trumped a heart at the first and
      played one at the second. West denies it.
    source: Rule 6F
    irregularity: revoke
    parameters: {renege-deadline: first-showing}
    facts: {revoke-stage: played-on, held-suit-led: disputed, showing-missed: yes}
    expect:
      laws: [6F]
      no-other-laws: yes
      says: [too late]
  - id: renege-query-dropped
    story: >-
      At a club that requires a prompt claim, North queries West's trump on a heart lead three tricks later, and then
      agrees that West had no heart.
    source: Rule 6A
    irregularity: revoke
    parameters: {renege-deadline: first-showing}
    facts: {revoke-stage: played-on, held-suit-led: no}
    expect:
      laws: [6A]
      no-other-laws: yes
      says: [no renege]
  - id: renege-card-laid-prompt-club
    story: >-
      At a club that requires a prompt claim, all four are playing. East lets go of a club on a spade lead, and owns up
      to a spade before the trick is turned.
    source: Rule 6B
    irregularity: revoke
    parameters: {renege-deadline: first-showing}
    facts: {revoke-stage: trick-open, held-suit-led: yes, lone-player: nobody, both-sides-revoked: no}
    expect:
      laws: [6A, 6B, 6C, 6E]
      no-other-laws: yes
      effects: [{kind: award-points, points: 2, to: non-offenders}]
  - id: trump-queried-at-once
    story: >-
      West trumps a heart lead. North queries it before the trick is turned, and then agrees that West has no heart.
    source: Rule 6A
    irregularity: revoke
    facts: {revoke-stage: trick-open, held-suit-led: no}
    expect:
      laws: [6A]
      no-other-laws: yes
      says: [no renege]
  - id: trump-queried-where-corrected
    story: >-
      At a club that allows corrections, West trumps a heart lead. East asks about it before the trick is turned, and
      all agree that West has no heart.
    source: Rule 6A
    irregularity: revoke
    parameters: {wrong-card: corrected}
    facts: {revoke-stage: trick-open, held-suit-led: no}
    expect:
      laws: [6A]
      no-other-laws: yes
      says: [no renege]
  - id: renege-claim-fails-one-point
    story: >-
      At a club that charges one point for a failed claim, North accuses West after the hand, and the tricks show
      nothing.
    source: Rule 6G
    irregularity: revoke
    parameters: {false-claim-points: 1}
    facts: {revoke-stage: hand-over, held-suit-led: disputed, revoke-search: no-revoke}
    expect:
      laws: [6G]
      no-other-laws: yes
      effects: [{kind: award-points, points: -1, to: non-offenders}]
  - id: renege-claim-proved-where-charged
    story: >-
      At a club that charges two for a failed claim, North accuses West after a hand with all four playing. West denies
      it, but the tricks show that West trumped a club and later played one.
    source: Rules 6G and 6C
    irregularity: revoke
    parameters: {false-claim-points: 2}
    facts:
      revoke-stage: hand-over
      held-suit-led: disputed
      revoke-search: revoke
      lone-player: nobody
      both-sides-revoked: no
    expect:
      laws: [6A, 6C, 6E, 6G]
      no-other-laws: yes
      effects: [{kind: award-points, points: 2, to: non-offenders}]
  - id: renege-does-not-say-who-dealt
    story: West reneges, and so does North. Nobody has said who dealt.
    source: Foster 1914, Law 30
    irregularity: revoke
    facts:
      {offender-seat: west, revoke-stage: played-on, held-suit-led: yes, lone-player: nobody, both-sides-revoked: yes}
    expect:
      verdict: [nobody scores, The dealer deals again]
      effects: [{kind: new-deal, dealer: same}]
      laws: [6H]
