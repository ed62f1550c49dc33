format: 1
cases:
  - id: wbf-dummy-wrong-card-five-cards-back
    story: >-
      Declarer calls for a lead from dummy, and dummy puts out a different card. The trick is finished and its winner
      leads. Declarer notices before the other side plays to that lead.
    source: WBF Commentary, Law 45
    published: yes
    irregularity: dummy-wrong-card
    facts: {wrong-card-too-late: no, declarer-called-a-card: yes, defender-played-after-dummy: yes}
    expect:
      laws: [45D1, 44C, 16C1, 16C2]
      no-other-laws: yes
      says: [only if the defender on declarer's right, lead to the next trick may be taken back]
      effects: [{kind: pick-up-card, whose: dummy}]

  - id: dummy-wrong-card-seen-at-once
    story: Declarer calls for the heart eight and dummy plays the ace. Declarer objects before anyone else plays.
    source: Law 45D1
    irregularity: card-played
    facts:
      {offender: dummy, dummy-card-question: wrong-card, wrong-card-too-late: no, declarer-called-a-card: yes,
       defender-played-after-dummy: no}
    expect:
      laws: [45D1]
      not-laws: [45D2]
      effects: [{kind: pick-up-card, whose: dummy}]

  - id: dum-plays-card-not-called
    story: >-
      Declarer has called for nothing, but dummy moves a card into the played position and the next defender follows.
      Declarer objects during that trick.
    source: https://www.ebu.co.uk/forum/discussion/1261/law-45-card-played
    published: yes
    irregularity: dummy-wrong-card
    facts: {wrong-card-too-late: no, declarer-called-a-card: no, defender-played-after-dummy: yes, play-over: no}
    expect:
      status: paused
      asks: dummy-suggestion-damage
      laws: [45D1, 45F]
      not-laws: [45D2]
      effects: [{kind: pick-up-card, whose: dummy}]

  - id: dummy-wrong-card-too-late
    story: >-
      Declarer calls for the heart eight and dummy plays the ace. Everyone follows suit, and it is noticed after both
      sides have played to the next trick.
    source: Law 45D2
    irregularity: dummy-wrong-card
    facts: {wrong-card-too-late: yes, wrong-card-revoke: nobody}
    expect:
      laws: [45D2]
      not-laws: [45D1, 64A]
      effects: [{kind: card-played, whose: dummy}]

  - id: wbf-dummy-wrong-lead-defender-revokes
    story: >-
      At trick four, declarer calls for a heart but dummy leads a diamond. East, holding diamonds, plays a heart, and
      the others play diamonds. Both sides play to the next trick. Play is still going on.
    source: WBF Commentary, Law 45
    published: yes
    irregularity: dummy-wrong-card
    facts: {wrong-card-too-late: yes, wrong-card-revoke: defender, revoke-trick-twelve: no, play-over: no}
    expect:
      status: paused
      asks: wrong-card-damage
      laws: [45D2, 64C1]
      no-other-laws: yes
      effects: [{kind: card-played, whose: dummy}]

  - id: defender-revoke-on-wrong-card-gains
    story: >-
      At trick four, declarer calls for a heart but dummy leads a diamond. East, holding diamonds, plays a heart, and
      the others play diamonds. Both sides play to the next trick. Play is over. Hearts were trumps, and East's ruff
      cost declarer a trick.
    source: Law 45D2
    irregularity: dummy-wrong-card
    facts: {wrong-card-too-late: yes, wrong-card-revoke: defender, revoke-trick-twelve: no, play-over: yes, wrong-card-damage: yes}
    expect:
      laws: [45D2, 64C1, 12C1, 84D, "83", "92"]
      no-other-laws: yes
      effects:
        - {kind: card-played, whose: dummy}
        - {kind: adjust-score, score: assigned}

  - id: defender-revoke-on-wrong-card-harmless
    story: >-
      At trick four, declarer calls for a heart but dummy leads a diamond. East, holding diamonds, plays a heart, and
      the others play diamonds. Both sides play to the next trick. Play is over, and the same tricks would have been won
      either way.
    source: Law 45D2
    irregularity: dummy-wrong-card
    facts: {wrong-card-too-late: yes, wrong-card-revoke: defender, revoke-trick-twelve: no, play-over: yes, wrong-card-damage: no}
    expect:
      laws: [45D2, 64C1, "83", "92"]
      no-other-laws: yes
      effects: [{kind: card-played, whose: dummy}]

  - id: both-sides-miss-wrong-lead
    story: >-
      At trick four, declarer calls for a heart but dummy leads a diamond. East and declarer, both holding diamonds,
      play hearts. Both sides play to the next trick, and play goes on.
    source: Law 45D2
    irregularity: dummy-wrong-card
    facts: {wrong-card-too-late: yes, wrong-card-revoke: both, revoke-trick-twelve: no, play-over: no}
    expect:
      status: paused
      asks: both-revokes-damage
      laws: [45D2, 64B7, 64C2(b)]
      no-other-laws: yes
      effects: [{kind: card-played, whose: dummy}]

  - id: unrelated-revoke-on-wrong-card
    story: >-
      Declarer calls for the heart eight and dummy leads the heart ace. West, holding a heart, throws a club. Both sides
      play to the next trick.
    source: Law 45D2
    irregularity: dummy-wrong-card
    facts: {wrong-card-too-late: yes, wrong-card-revoke: other}
    expect:
      laws: [45D2, 61A]
      follow-ups: [revoke]
      effects: [{kind: card-played, whose: dummy}]

  - id: dummy-points-at-ace
    story: >-
      While declarer ponders a finesse, dummy touches the ace. Declarer plays it and drops the king. Play is over, and
      the finesse was a logical alternative.
    source: Law 45F
    irregularity: card-played
    facts: {offender: dummy, dummy-card-question: indicated, play-over: yes, dummy-suggestion-damage: yes}
    expect:
      laws: [45F, 12C1, 84D, "83", "92"]
      no-other-laws: yes
      effects: [{kind: adjust-score, score: assigned}]

  - id: dummy-touches-only-card
    story: >-
      A spade is led, and dummy touches the only spade before declarer calls for it. The defenders complain after play.
    source: Law 45F
    irregularity: card-played
    facts: {offender: dummy, dummy-card-question: indicated, play-over: yes, dummy-suggestion-damage: no}
    expect:
      laws: [45F, 90A, "83", "92"]
      no-other-laws: yes
      says: [result stands]

  - id: exp-club-means-lowest
    story: >-
      In notrumps dummy's clubs are the ace, king and nine. After cashing the ace declarer says just club, and only
      later claims to have meant the king. The director is not convinced.
    source: https://forumstest.bridgebase.com/forums/topic/66205-change-of-dummys-card/?comment=791294&do=findComment
    published: yes
    irregularity: incomplete-designation
    facts: {designation-words: suit, designation-intention: as-spoken}
    expect:
      laws: [46B2, 46A]
      says: [lowest card]
      effects: [{kind: card-played, whose: dummy}]

  - id: exp-running-suit-names-suit-only
    story: >-
      Declarer is cashing dummy's long suit from the top, with no reason to play low, and says only the suit's name.
      Nobody has played since. The director finds it a slip of the tongue.
    source: https://www.ebu.co.uk/forum/discussion/8/query-concerning-law-45
    published: yes
    irregularity: incomplete-designation
    facts:
      {designation-words: suit, designation-intention: slip, declarer-played-since: no,
       defender-played-after-dummy: no}
    expect:
      laws: [45C4(b), 46B2, 46B, 47C, "83", "92"]
      no-other-laws: yes
      effects: [{kind: pick-up-card, whose: dummy}]

  - id: wbf-42-play-one
    story: >-
      Declarer leads a club towards king, jack and six, with the ace and queen missing. After West plays low, declarer
      confesses to guessing and tells dummy to play one. The defenders ask for the six.
    source: WBF Commentary, Law 46
    published: yes
    irregularity: incomplete-designation
    facts: {designation-words: anything, designation-intention: different}
    expect:
      laws: [46B, 46B5, "83", "92"]
      no-other-laws: yes
      says: [only from those]

  - id: wbf-play-anything
    story: >-
      Dummy cannot follow suit, and holds an ace and several small cards. Declarer says to play anything, and the
      defenders ask for the ace.
    source: WBF Commentary, Law 46
    published: yes
    irregularity: incomplete-designation
    facts: {designation-words: anything, designation-intention: different}
    expect:
      laws: [46B, 46B5]
      says: [only from those]

  - id: anything-from-small-cards
    story: >-
      Dummy has only small cards and must discard. Declarer says to play anything, and a defender asks for a diamond.
    source: Law 46B5
    irregularity: incomplete-designation
    facts: {designation-words: anything, designation-intention: as-spoken}
    expect:
      laws: [46B5, 46A, 46B, "83", "92"]
      no-other-laws: yes
      says: [either defender may choose]

  - id: low-from-dummy
    story: A heart is led to dummy's queen, eight and three. Declarer says small, then wishes for the eight.
    source: Law 46B1(c)
    irregularity: incomplete-designation
    facts: {designation-words: low, designation-intention: as-spoken}
    expect:
      laws: [46B1(c), 46A]
      says: [lowest card]
      effects: [{kind: card-played, whose: dummy}]

  - id: high-from-dummy
    story: A heart is led to dummy's ace, queen and three. Declarer says high, then wishes for the queen.
    source: Law 46B1(a)
    irregularity: incomplete-designation
    facts: {designation-words: high, designation-intention: as-spoken}
    expect:
      laws: [46B1(a), 46A]
      says: [highest card]
      effects: [{kind: card-played, whose: dummy}]

  - id: win-it-from-dummy
    story: Dummy plays last, holding ace and queen over the jack. Declarer says to win it.
    source: Law 46B1(b)
    irregularity: incomplete-designation
    facts: {designation-words: win, designation-intention: as-spoken}
    expect:
      laws: [46B1(b), 46A]
      says: [lowest card that is known to win]
      effects: [{kind: card-played, whose: dummy}]

  - id: king-after-winning-ace
    story: Dummy wins the spade ace, and holds both black kings. Declarer says only king.
    source: Law 46B3(a)
    irregularity: incomplete-designation
    facts: {designation-words: rank, designation-intention: as-spoken, designated-rank: same-suit}
    expect:
      laws: [46B3(a), 46A]
      effects: [{kind: card-played, whose: dummy}]

  - id: only-one-king
    story: Dummy wins the heart ace, and its only king is in clubs. Declarer says only king.
    source: Law 46B3(b)
    irregularity: incomplete-designation
    facts: {designation-words: rank, designation-intention: as-spoken, designated-rank: one}
    expect:
      laws: [46B3(b), 46A]
      effects: [{kind: card-played, whose: dummy}]

  - id: two-twos-to-discard
    story: Dummy must discard, and holds both red twos. Declarer says only two.
    source: Law 46B3(b)
    irregularity: incomplete-designation
    facts: {designation-words: rank, designation-intention: as-spoken, designated-rank: several}
    expect:
      laws: [46B3(b), 46A]
      says: [says which one]

  - id: rank-cannot-be-played
    story: A heart is led. Dummy has small hearts, and its only king is in clubs. Declarer says only king.
    source: Law 46B3(b)
    irregularity: incomplete-designation
    facts: {designation-words: rank, designation-intention: as-spoken, designated-rank: none}
    expect:
      laws: [46B3(b), 46B4]
      says: [any legal card]

  - id: card-not-in-dummy
    story: Declarer calls for the spade queen, which dummy does not hold. It is not clear what was meant.
    source: Law 46B4
    irregularity: incomplete-designation
    facts: {designation-words: absent, designation-intention: as-spoken}
    expect:
      laws: [46B4]
      says: [any legal card]

  - id: suit-named-after-announcing-plan
    story: >-
      Declarer announces that dummy's solid diamonds will be cashed from the top, and at the third round says only
      diamond. Dummy waits.
    source: Law 46B
    irregularity: incomplete-designation
    facts: {designation-words: suit, designation-intention: different}
    expect:
      laws: [46B, 46A]
      not-laws: [46B2]
      effects: [{kind: card-played, whose: dummy}]

  - id: low-for-high
    story: >-
      Declarer says low while pointing at dummy's ace and nodding, and corrects it before anyone plays. The director
      finds it a slip of the tongue.
    source: Law 45C4(b)
    irregularity: incomplete-designation
    facts:
      {designation-words: low, designation-intention: slip, declarer-played-since: no, defender-played-after-dummy: no}
    expect:
      laws: [45C4(b), 46B]
      effects: [{kind: pick-up-card, whose: dummy}]

  - id: wbf-dummy-wrong-lead-declarer-revokes
    story: >-
      Declarer calls for a club but dummy leads a spade. The defenders play spades, and one wins. Declarer, holding
      spades, plays a club. It comes out when play ends, declarer having won later tricks. Nothing else went wrong, and
      the defenders lost nothing by it.
    source: WBF Commentary, Law 45
    published: yes
    irregularity: dummy-wrong-card
    facts:
      {wrong-card-too-late: yes, wrong-card-revoke: declarer, play-over: yes, revoke-trick-twelve: no,
       other-revoke: no, revoke-raised-by-dummy: no, revoke-ruled-by-players: no, revoke-raised-late: no,
       revoke-claim-disputed: no, revoke-of-penalty-card: no, revoke-trick-winner: opponent, revoke-later-trick: yes,
       revoke-damage: no}
    expect:
      laws: [45D2, 64A]
      effects:
        - {kind: card-played, whose: dummy}
        - {kind: transfer-tricks, tricks: 1, to: non-offenders}

  - id: rev-dummy-misheard-lead
    story: >-
      Declarer asks for a heart, but dummy leads a low diamond. Thinking that it is a heart, declarer ruffs and wins,
      though holding a diamond. It comes out two tricks later, with play going on and declarer having won one of those
      tricks.
    source: https://forums.ebu.co.uk/discussion/1351/revoke
    published: yes
    irregularity: dummy-wrong-card
    facts:
      {wrong-card-too-late: yes, wrong-card-revoke: declarer, play-over: no, revoke-trick-twelve: no, other-revoke: no,
       revoke-raised-by-dummy: no, revoke-ruled-by-players: no, revoke-raised-late: no, revoke-claim-disputed: no,
       revoke-of-penalty-card: no, revoke-trick-winner: offender, revoke-later-trick: yes}
    expect:
      status: paused
      asks: revoke-damage
      laws: [45D2, 64A, 64C]
      effects:
        - {kind: card-played, whose: dummy}
        - {kind: transfer-tricks, tricks: 2, to: non-offenders}

  - id: dummy-wrong-card-is-revoke
    story: >-
      A heart is led and declarer calls for a heart, but dummy plays a diamond. It is noticed when play ends. Nothing
      else went wrong, and the defenders lost nothing by it.
    source: Law 45D2
    irregularity: dummy-wrong-card
    facts:
      {wrong-card-too-late: yes, wrong-card-revoke: dummy, play-over: yes, revoke-trick-twelve: no, other-revoke: no,
       revoke-raised-by-dummy: no, revoke-ruled-by-players: no, revoke-raised-late: no, revoke-claim-disputed: no,
       revoke-of-penalty-card: no, revoke-damage: no}
    expect:
      laws: [45D2, 64B3, 64C1]
      not-laws: [64A, 64B4]
      effects: [{kind: card-played, whose: dummy}]

  - id: small-when-dummy-is-void
    story: Dummy cannot follow to a spade, and holds three other suits. Declarer says only small.
    source: Law 46B1
    irregularity: incomplete-designation
    facts: {designation-words: no-suit-led, designation-intention: as-spoken}
    expect:
      laws: [46B1, 46A]
      says: [must name the suit]

  - id: dummy-wrong-card-then-declarer-leads
    story: >-
      Declarer calls for the ace as the last card of a trick, but dummy plays the two. Declarer leads to the next
      trick, and the mistake is seen before a defender plays.
    source: WBF Commentary, Law 45D1
    irregularity: dummy-wrong-card
    facts:
      {wrong-card-too-late: no, declarer-called-a-card: yes, defender-played-after-dummy: no}
    expect:
      laws: [45D1]
      says: [may go back too]
      effects: [{kind: pick-up-card, whose: dummy}]

  - id: top-heart-from-dummy
    story: Dummy is on lead with the king, jack and four of hearts. Declarer says top heart, then wishes for the jack.
    source: Law 46B1(a)
    irregularity: incomplete-designation
    facts: {designation-words: suit-high, designation-intention: as-spoken}
    expect:
      laws: [46B1(a), 46A]
      not-laws: [46B2]
      says: [highest card]
      effects: [{kind: card-played, whose: dummy}]

  - id: high-after-announcing-finesse
    story: >-
      Declarer announces a finesse of the queen, leads towards ace, queen and two, and says to go up when West plays
      low. The director has no doubt what was meant.
    source: Law 46B
    irregularity: incomplete-designation
    facts:
      {designation-words: high, designation-intention: different}
    expect:
      laws: [46B]
      not-laws: [46B1]
      says: [no doubt which card]
      effects: [{kind: card-played, whose: dummy}]

  - id: ruff-high-keeping-the-ace
    story: >-
      Dummy's trumps are the ace, ten and two. Declarer says that the ace must be kept for later, and tells dummy to
      ruff high. The director has no doubt what was meant.
    source: Law 46B
    irregularity: incomplete-designation
    facts:
      {designation-words: suit-high, designation-intention: different}
    expect:
      laws: [46B]
      not-laws: [46B1]
      says: [no doubt which card]
      effects: [{kind: card-played, whose: dummy}]

  - id: small-after-announcing-discard
    story: >-
      Declarer announces that dummy's losing club will go on the spade ace, leads that ace, and says only small. Dummy
      has no spade. The director has no doubt what was meant.
    source: Law 46B
    irregularity: incomplete-designation
    facts:
      {designation-words: no-suit-led, designation-intention: different}
    expect:
      laws: [46B]
      not-laws: [46B1]
      says: [no doubt which card]
      effects: [{kind: card-played, whose: dummy}]

  - id: win-it-to-unblock
    story: >-
      Dummy plays last, with ace and ten over the nine. Declarer says that the ace has to be unblocked, and tells dummy
      to win it. The director has no doubt what was meant.
    source: Law 46B
    irregularity: incomplete-designation
    facts:
      {designation-words: win, designation-intention: different}
    expect:
      laws: [46B]
      not-laws: [46B1]
      says: [no doubt which card]
      effects: [{kind: card-played, whose: dummy}]

  - id: king-after-announcing-switch
    story: >-
      Dummy wins the spade ace and holds both black kings. Declarer says that it is time for clubs, points at them, and
      says king. The director has no doubt what was meant.
    source: Law 46B
    irregularity: incomplete-designation
    facts:
      {designation-words: rank, designated-rank: same-suit, designation-intention: different}
    expect:
      laws: [46B]
      not-laws: [46B3]
      says: [no doubt which card]
      effects: [{kind: card-played, whose: dummy}]

  - id: rank-misread-while-pointing
    story: >-
      Dummy must discard, and its only six is a trump. Declarer points at the club nine, upside down, and asks for that
      six. The director has no doubt what was meant.
    source: Law 46B
    irregularity: incomplete-designation
    facts:
      {designation-words: rank, designated-rank: one, designation-intention: different}
    expect:
      laws: [46B]
      not-laws: [46B3]
      says: [no doubt which card]
      effects: [{kind: card-played, whose: dummy}]

  - id: two-after-announcing-discard
    story: >-
      Dummy must discard, and holds both red twos. Declarer says that the heart is useless, and then says only two. The
      director has no doubt what was meant.
    source: Law 46B
    irregularity: incomplete-designation
    facts:
      {designation-words: rank, designated-rank: several, designation-intention: different}
    expect:
      laws: [46B]
      not-laws: [46B3]
      says: [no doubt which card]
      effects: [{kind: card-played, whose: dummy}]

  - id: rank-not-held-while-pointing
    story: >-
      A heart is led. Dummy has the jack and two of hearts, and no queen. Declarer points at the jack and asks for that
      queen. The director has no doubt what was meant.
    source: Law 46B
    irregularity: incomplete-designation
    facts:
      {designation-words: rank, designated-rank: none, designation-intention: different}
    expect:
      laws: [46B]
      not-laws: [46B3, 46B4]
      says: [no doubt which card]
      effects: [{kind: card-played, whose: dummy}]

  - id: absent-card-while-pointing
    story: >-
      Dummy has one spade, the eight. Declarer points at it and asks for that last spade, the nine. The director has no
      doubt what was meant.
    source: Law 46B
    irregularity: incomplete-designation
    facts:
      {designation-words: absent, designation-intention: different}
    expect:
      laws: [46B]
      not-laws: [46B4]
      says: [no doubt which card]
      effects: [{kind: card-played, whose: dummy}]

  - id: dummy-wrong-card-revokes-at-twelve
    story: >-
      At trick twelve West leads a heart. Declarer calls for dummy's heart, but dummy plays the diamond. It is noticed
      after the last trick, with the cards still on the table. Nothing else went wrong, and the defenders are no worse
      off.
    source: Laws 45D2 and 62D1
    irregularity: dummy-wrong-card
    facts:
      {wrong-card-too-late: yes, wrong-card-revoke: dummy, revoke-trick-twelve: yes, revoke-hands-returned: no,
       other-revoke: no, revoke-ruled-by-players: no, revoke-claim-disputed: no, revoke-damage: no}
    expect:
      laws: [62D1, 45D2, 62B2, 64B3, 64B6, 62C1, 62C2, 64C1, "83", "92"]
      no-other-laws: yes
      says: [laws conflict, must be corrected]
      effects: [{kind: pick-up-card, whose: offender}]

  - id: dummy-wrong-card-at-twelve-hands-away
    story: >-
      At trick twelve West leads a heart. Declarer calls for dummy's heart, but dummy plays the diamond. It is noticed
      once all four hands are back in the board, before the next deal. Nothing else went wrong, and the defenders are no
      worse off.
    source: Laws 45D2 and 62D1
    irregularity: dummy-wrong-card
    facts:
      {wrong-card-too-late: yes, wrong-card-revoke: dummy, revoke-trick-twelve: yes, revoke-hands-returned: yes,
       play-over: yes, other-revoke: no, revoke-ruled-by-players: no, revoke-raised-late: no, revoke-claim-disputed: no,
       revoke-damage: no}
    expect:
      laws: [45D2, 62D1, 64B3]
      not-laws: [64A, 62B]
      effects: [{kind: card-played, whose: dummy}]

  - id: declarer-misses-wrong-lead-at-twelve
    story: >-
      At trick twelve declarer calls for a heart but dummy leads a diamond. Declarer, holding a diamond, plays a heart.
      It is noticed after the last trick, with the cards still on the table. Nothing else went wrong, and the defenders
      are no worse off.
    source: Laws 45D2 and 62D1
    irregularity: dummy-wrong-card
    facts:
      {wrong-card-too-late: yes, wrong-card-revoke: declarer, revoke-trick-twelve: yes, revoke-hands-returned: no,
       other-revoke: no, revoke-ruled-by-players: no, revoke-claim-disputed: no, revoke-damage: no,
       revoke-of-penalty-card: no}
    expect:
      laws: [62D1, 45D2, 62B2, 64B6]
      not-laws: [64A, 64B3]
      effects: [{kind: pick-up-card, whose: declarer}]

  - id: defender-misses-wrong-lead-at-twelve
    story: >-
      At trick twelve declarer calls for a heart but dummy leads a diamond. West, last to play and holding a diamond,
      plays a heart. It is noticed after the last trick, with the cards still on the table. Nothing else went wrong, and
      declarer is no worse off.
    source: Laws 45D2 and 62D1
    irregularity: dummy-wrong-card
    facts:
      {wrong-card-too-late: yes, wrong-card-revoke: defender, revoke-trick-twelve: yes, revoke-hands-returned: no,
       other-revoke: no, revoke-ruled-by-players: no, revoke-before-partner: no, revoke-claim-disputed: no,
       revoke-damage: no, offender-seat: north, declarer-seat: south,
       revoke-of-penalty-card: no}
    expect:
      laws: [62D1, 45D2, 62B1, 64B6]
      not-laws: [64A]
      says: [the offender]
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]

  - id: both-sides-miss-wrong-lead-at-twelve
    story: >-
      At trick twelve declarer calls for a heart but dummy leads a diamond. East and declarer, both holding diamonds,
      play hearts. It is noticed after the last trick, with the cards still on the table. Neither side is worse off.
    source: Laws 45D2, 62D1 and 64B7
    irregularity: dummy-wrong-card
    facts:
      {wrong-card-too-late: yes, wrong-card-revoke: both, revoke-trick-twelve: yes, revoke-hands-returned: no,
       both-revokes-damage: no}
    expect:
      laws: [62D1, 45D2, 64B6, 64B7]
      not-laws: [64A]
      says: [must be corrected]

  - id: dummy-plays-unasked-found-late
    story: >-
      Declarer has called for nothing, but dummy plays the heart ace. Everyone follows suit. The defenders complain
      after both sides have played to the next trick.
    source: Laws 45D2 and 45F
    irregularity: dummy-wrong-card
    facts: {wrong-card-too-late: yes, wrong-card-revoke: nobody}
    expect:
      laws: [45D2, 45F]
      no-other-laws: yes
      effects: [{kind: card-played, whose: dummy}]

  - id: run-the-suit-stopped-in-time
    story: >-
      South tells dummy to run the clubs, and wants to stop when dummy has put out the third. East has not played to it.
    source: WBF Commentary, Law 45B
    irregularity: incomplete-designation
    facts:
      {designation-words: run, running-card-followed: no}
    expect:
      laws: [45B, 46A]
      not-laws: [46B2]
      says: [not yet played]

  - id: run-the-suit-stopped-too-late
    story: >-
      South tells dummy to run the clubs, and wants to stop after East has played to the third.
    source: WBF Commentary, Law 45B
    irregularity: incomplete-designation
    facts:
      {designation-words: run, running-card-followed: yes}
    expect:
      laws: [45B, 46A]
      not-laws: [46B2]
      effects:
        - {kind: card-played, whose: dummy}

  - id: wrong-card-declarer-revokes-found-after-play
    story: >-
      South calls for a club, and dummy leads a spade. South, who has spades, plays a club. Dummy wins, and it comes out
      after play. The revoke gained nothing.
    source: WBF Commentary, Law 45D2
    irregularity: card-played
    facts:
      {offender: dummy, dummy-card-question: wrong-card, wrong-card-too-late: yes, wrong-card-revoke: declarer,
       play-over: yes, revoke-trick-twelve: no, other-revoke: no, revoke-raised-late: no, revoke-claim-disputed: no,
       revoke-ruled-by-players: no, revoke-trick-winner: partner, revoke-damage: no}
    expect:
      laws: [45D2, 64A2]
      not-laws: [64B3]
      effects:
        - {kind: card-played, whose: dummy}
        - {kind: transfer-tricks, tricks: 1, to: non-offenders}

  - id: north-mishears-south
    story: North, the dummy, plays a card that South did not call for, and South says so at once.
    source: Law 45D1
    irregularity: dummy-wrong-card
    facts: {offender-seat: north, wrong-card-too-late: no, declarer-called-a-card: yes, defender-played-after-dummy: no}
    expect:
      laws: [45D1]
      seats: {declarer-seat: south}
      verdict: [the card that South called for is played]
      effects:
        - {kind: pick-up-card, whose: dummy}

  - id: east-calls-only-a-suit
    story: East, the declarer, says only "spade".
    source: Law 46B2
    irregularity: incomplete-designation
    facts: {declarer-seat: east, designation-words: suit, designation-intention: as-spoken}
    expect:
      laws: [46B2]
      verdict: [West plays the lowest card]
      effects:
        - {kind: card-played, whose: dummy}
