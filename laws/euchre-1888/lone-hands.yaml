provisions:
  "93":
    title: Who may play alone
    text: >-
      A player who has not passed may play alone when either that player or partner orders up, assists, adopts or makes
      trumps.
  "94":
    title: Taking over partner's lone hand
    text: >-
      When a player declares a lone hand, partner may take it over, within the limits of Law 93. The words used must be
      "I take it from you."
  "95":
    title: Who may not play alone
    text: >-
      A player may not play alone when that player's side has been ordered up, or when the opponents adopt or make
      trumps. Nor may a player who exposes a card before declaring.
  "96":
    title: The dealer's last moment to go alone
    text: A dealer who means to play alone must say so before letting go of the discard.
  "97":
    title: Going alone after naming trumps
    text: >-
      A player must declare a lone hand before naming trumps. One who does not can be made to play with partner.
    readings:
      - authority: Our reading of Laws 97 and 98
        text: >-
          The two laws overlap. We apply Law 98 to one sentence in the wrong form, and this law to an afterthought,
          which the opponents may allow.
  "98":
    title: The words for a lone hand
    text: >-
      A lone hand must be declared in a single declaration, either "I play alone at hearts" or "Alone at hearts". A
      double one, such as "I make it hearts and play it alone", is not allowed, and the same goes for ordering up. Any
      other form of words rules out the lone hand.
  "99":
    title: Taking over too late
    text: >-
      If a lone player's partner offers to take over after a lead has been made, or after having passed, neither of them
      may play alone.
  "100":
    title: The lone player's partner plays
    text: >-
      If a lone player's partner plays to the first lead, the right to play alone is lost and the two must play
      together. The opponents may instead insist on the lone hand.
  "101":
    title: The lone player's partner sits out
    text: >-
      A lone player's partner must lay the hand face down on the table and leave it there. That partner may gather, turn
      and let go of the side's tricks, and doing so binds the lone player.
  "102":
    title: The lone player's partner shows a card
    text: >-
      If a player shows the face of a card, that player's partner scores only two points for taking all five tricks. A
      euchre still gives the opponents four.
    readings:
      - authority: Our reading of Law 102
        text: >-
          The book says only "a player". Its heading and its figures show that it means the partner of a lone player.
  "103":
    title: Counting the hand laid down
    text: >-
      Once a lone player's partner has laid the hand down, either opponent may count it to check that it has five cards.

irregularities:
  lone-hand-declaration:
    title: Going alone
    summary: A player's right to play alone is in doubt, or partner wants to take over
    aliases: [loner, playing-alone]
    law: ["93", "94", "95", "96", "97", "98", "99"]
    who: Who wants to play alone?
    roles: {offender: the player, partner: the player's partner}
    decision: lone-hand-declaration
    see-also: [lone-partner]
  lone-partner:
    title: The lone player's partner
    summary: The partner who should sit out played, showed a card or picked up the hand
    law: ["100", "101", "102", "103"]
    who: Who should be sitting out?
    roles: {offender: the sitting partner, partner: the lone player}
    decision: lone-partner
    see-also: [lone-hand-declaration]

facts:
  lone-declaration-fault:
    ask: What is the objection to the lone hand?
    law: ["93", "95", "96", "97", "98"]
    help: >-
      The proper words are "I play alone at hearts" or "Alone at hearts". If more than one objection holds, choose the
      one that comes first in the list.
    choices:
      taking-over: The player wants to take over partner's lone hand
      passed: The player had already passed
      opponents-made-trump: The opponents ordered up, took up or named the trump
      exposed-card: The player exposed a card before declaring
      after-discard: The dealer declared only after letting go of the discard
      wrong-words: The words were wrong, such as "I order it up and play it alone"
      after-naming: The player named trumps, and went alone as an afterthought
      partner-made-trump: It was the player's partner who ordered up, assisted or named the trump
  pass-round:
    ask: In which round was that pass?
    law: ["93", "77"]
    choices:
      this-round:
        label: The round in which trumps were made
        means: The pass came in the round in which trumps were made
      first-round:
        label: Only the first round, and trumps were made in the second
        means: The player passed only in the first round, and trumps were made in the second
  take-over-time:
    ask: When did {offender} offer to take over?
    law: ["94", "99"]
    help: Count a pass only if it came in the round in which trumps were made.
    authority: Our reading of Laws 77 and 93
    choices:
      in-time:
        label: Before any lead, and without having passed
        means: The offer came before any lead, and without a pass
      after-pass: {label: After passing, means: "{Offender} had already passed"}
      after-lead: {label: After a lead had been made, means: A lead had already been made}
  take-over-words:
    ask: Were the words "I take it from you"?
    type: yes-no
    yes: The words were "I take it from you"
    no: The words were not "I take it from you"
    law: "94"
  late-lone-option:
    ask: "There are two options for {non-offenders}."
    by: non-offenders
    law: "97"
    choices:
      with-partner:
        label: Make them play together
        means: "{Non-offenders} required the partners to play together"
        consequence: You may make {offender} play with partner. All five tricks then score two, and so does a euchre.
      alone:
        label: Allow the lone hand
        means: "{Non-offenders} allowed the lone hand"
        consequence: You may let {offender} play alone. All five tricks then score four, and so does a euchre.
  lone-partner-act:
    ask: What is the question about the lone player's partner?
    choices:
      played: The partner played a card
      exposed-card: The partner showed the face of a card
      picked-up: The partner kept the hand, or picked it up again
      gathered-trick: The partner gathered and turned a trick
      taking-over: The partner offered to take over the lone hand
      count: An opponent wants to count the partner's cards
  played-to-first-lead:
    ask: Was it on the first trick?
    type: yes-no
    yes: The lone player's partner played on the first trick
    no: The lone player's partner played on a later trick
    law: "100"
  partner-played-option:
    ask: "There are two options for {non-offenders}."
    by: non-offenders
    law: "100"
    choices:
      with-partner:
        label: Make them play together
        means: "{Non-offenders} chose to have the partners play together"
        consequence: You may have both partners play the hand. All five tricks then score two, and so does a euchre.
      alone:
        label: Insist on the lone hand
        means: "{Non-offenders} insisted on the lone hand"
        consequence: >-
          You may insist that {partner} plays alone. A euchre then gives you four. As a card has been shown, we allow
          only two for all five tricks.

decisions:
  lone-hand-declaration:
    title: Whether a player may go alone
    rules:
      - id: lone.after-pass
        when: {lone-declaration-fault: passed, pass-round: this-round}
        law: "93"
        verdict: same
        say: "{Offender} has already passed, so cannot play alone."
        penalty: [{kind: no-lone-hand, who: offender}]
        follow-ups:
          - when: It was an offer to take over partner's lone hand
            say: Then neither partner may play alone.
            law: "99"
            irregularity: lone-hand-declaration
            facts: {lone-declaration-fault: taking-over, take-over-time: after-pass}
          - when: Nobody had made trumps, so it was also a try at ordering up or naming a suit
            say: Then partner may have to pass too.
            law: ["79", "80"]
            irregularity: change-of-call
      - id: lone.after-first-round-pass
        when: {lone-declaration-fault: passed, pass-round: first-round}
        law: ["93", "77"]
        authority: Our reading of Laws 77 and 93
        verdict: same
        say: A pass in the first round does not stop a lone hand in the second.
        do: >-
          The law says only "already passed". But it lets a player who names trumps go alone, and all such players have
          passed once.
        follow-ups:
          - when: There is another objection, such as the words used
            say: The lone hand stands unless that one holds.
            law: ["95", "97", "98"]
            irregularity: lone-hand-declaration
      - id: lone.opponents-made-trump
        when: {lone-declaration-fault: opponents-made-trump}
        law: "95"
        verdict: same
        say: Only the side that chose trumps can play alone. {Offender} must play with partner.
        penalty: [{kind: no-lone-hand, who: both}]
      - id: lone.after-exposing
        when: {lone-declaration-fault: exposed-card}
        law: "95"
        verdict: same
        say: "{Offender} exposed a card before declaring, so cannot play alone."
        penalty: [{kind: no-lone-hand, who: offender}]
        follow-ups:
          - when: The exposed card has not yet been ruled on
            say: The opponents may be able to call it.
            law: "46"
            irregularity: exposed-card
      - id: lone.after-discard
        when: {lone-declaration-fault: after-discard}
        then: [dealer-alone-too-late]
      - id: lone.wrong-words
        when: {lone-declaration-fault: wrong-words}
        law: "98"
        verdict: "{Offender} must play with partner. The suit chosen is still trumps."
        say: >-
          A lone hand must be declared in one go, such as "Alone at hearts". Those words were not used, so {offender}
          must play with partner.
        penalty: [{kind: no-lone-hand, who: offender}]
        also:
          - {law: "98", authority: Our reading of Law 98, say: The suit chosen is still trumps.}
      - id: lone.afterthought-refused
        when: {lone-declaration-fault: after-naming, late-lone-option: with-partner}
        law: "97"
        verdict: same
        say: "{Offender} named trumps before going alone, and must play the hand with partner."
        penalty: [{kind: no-lone-hand, who: offender}]
      - id: lone.afterthought-allowed
        when: {lone-declaration-fault: after-naming, late-lone-option: alone}
        law: "97"
        authority: Our reading of Laws 97 and 98
        verdict: same
        say: The opponents do not object, so {offender} plays alone.
        do: On a stricter reading, any declaration in two parts rules out the lone hand, whatever the opponents wish.
        penalty: [{kind: call-stands, whose: offender}]
      - id: lone.taking-over
        when: {lone-declaration-fault: taking-over}
        then: [lone-hand-taken-over]
      - id: lone.on-partners-trump
        when: {lone-declaration-fault: partner-made-trump}
        law: ["93", "74", "75"]
        verdict: same
        say: A player who has not passed may go alone when partner chooses trumps. The lone hand stands.

  lone-hand-taken-over:
    title: Taking over partner's lone hand
    rules:
      - id: lone.take-over-too-late
        when: {take-over-time: [after-pass, after-lead]}
        law: "99"
        verdict: same
        say: The offer to take over came too late. Now neither partner may play alone, and they play the hand together.
        penalty: [{kind: no-lone-hand, who: both}]
      - id: lone.taken-over
        when: {take-over-time: in-time, take-over-words: yes}
        law: ["94", "93"]
        verdict: same
        say: That is allowed. The player who took over plays alone.
        also:
          - {law: "101", say: The other partner lays the hand face down and leaves it there.}
      - id: lone.take-over-wrong-words
        when: {take-over-time: in-time, take-over-words: no}
        law: ["94", "98"]
        authority: Our reading of Laws 94 and 98
        verdict: "{Offender} cannot take over, and {partner} still plays alone."
        say: The words must be "I take it from you". {Offender} cannot take over, and {partner} still plays alone.
        do: The laws do not say what becomes of the first lone hand. We let it stand, as it was properly declared.
        penalty: [{kind: no-lone-hand, who: offender}]

  lone-partner:
    title: The lone player's partner
    rules:
      - id: lone-partner.played
        when: {lone-partner-act: played}
        then: [lone-partner-played]
      - id: lone-partner.exposed
        when: {lone-partner-act: exposed-card}
        then: [lone-partner-exposed]
      - id: lone-partner.picked-up
        when: {lone-partner-act: picked-up}
        law: "101"
        verdict: same
        say: "{Offender} must lay the hand face down on the table and leave it there."
        do: The laws set no penalty, unless a card was shown.
        follow-ups:
          - when: The face of a card was shown
            say: That limits the lone player's score.
            law: "102"
            irregularity: lone-partner
            facts: {lone-partner-act: exposed-card}
      - id: lone-partner.gathered
        when: {lone-partner-act: gathered-trick}
        law: ["101", "64"]
        verdict: same
        say: A lone player's partner may gather and turn the tricks.
        also:
          - law: ["101", "64"]
            say: It counts just as if the lone player had done it, so it can establish a revoke.
      - id: lone-partner.taking-over
        when: {lone-partner-act: taking-over}
        then: [lone-hand-taken-over]
      - id: lone-partner.count
        when: {lone-partner-act: count}
        then: [lone-partner-counted]

  lone-partner-played:
    title: The lone player's partner played a card
    rules:
      - id: lone-partner.play-together
        when: {played-to-first-lead: yes, partner-played-option: with-partner}
        law: "100"
        verdict: same
        say: "{Offender} played on the first trick, so {partner} loses the lone hand. They play the hand together."
        penalty: [{kind: no-lone-hand, who: partner}]
        follow-ups:
          - when: The card was a lead, and it was not {offender}'s lead with all four playing
            say: It is then also a lead out of turn.
            law: "52"
            irregularity: lead-out-of-turn
            facts: {lone-player: nobody}
      - id: lone-partner.still-alone
        when: {played-to-first-lead: yes, partner-played-option: alone}
        law: "100"
        say: "{Partner} must play alone. {Offender} takes the card back."
        also:
          - law: "102"
            authority: Our reading of Laws 100 and 102
            do: The laws do not say whether the card played also counts as shown. We hold that it does.
        then: [lone-partner-exposed]
      - id: lone-partner.played-later
        when: {played-to-first-lead: no}
        law: ["101", "102"]
        authority: Our reading of Laws 100 to 102
        say: "{Offender} has no part in this hand, and takes the card back."
        do: The laws deal only with playing on the first trick. We treat a later card as one shown.
        then: [lone-partner-exposed]

passages:
  dealer-alone-too-late:
    id: lone.dealer-too-late
    law: "96"
    verdict: It is too late to go alone, so {dealer} plays with partner.
    say: >-
      A dealer must declare a lone hand before letting go of the discard. It is too late, so {dealer} plays with
      partner.
    do: The laws set no other penalty.
    penalty: [{kind: no-lone-hand, who: dealer}]

  lone-partner-exposed:
    id: lone-partner.march-limited
    law: "102"
    verdict: "{Partner}, playing alone, can score at most {points:point} on this hand."
    say: >-
      {Offender} has shown a card, so {partner}, playing alone, scores only {points:point} for all five tricks. A euchre
      still gives {non-offenders} four.
    penalty: [{kind: limit-points, points: 2, side: offenders}]
    also:
      - {law: "101", say: "{Offender}'s cards stay face down for the rest of the hand."}

  lone-partner-counted:
    id: lone-partner.may-be-counted
    law: "103"
    verdict: same
    say: Once the lone player's partner has laid the hand down, either opponent may count it. Keep it face down.
    also:
      - {law: ["86", "91"], do: "A dealer who has discarded holds four. The fifth is the trump card on the pack."}
    follow-ups:
      - when: It does not have five cards
        say: Call me back. There is a forfeit.
        law: "90"
        irregularity: wrong-number-of-cards
        facts: {lone-hand: yes, trump-made: yes}
