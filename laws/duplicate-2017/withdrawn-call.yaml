provisions:
  "26":
    title: Lead restrictions after a withdrawn call
  26A: >-
    An offender who replaces a withdrawn call with a comparable one, and then defends, brings no lead restriction on
    the partnership. Law 16C does not apply either, but Law 23C does.
  26B:
    text: >-
      If the withdrawn call was not replaced by a comparable one and the offender defends, declarer has one choice to
      make, the first time that the offender's partner is to lead. That may be the opening lead. Declarer may ban any
      one suit, except a suit that the offender specified in the legal auction. The ban lasts until that partner loses
      the lead.
    readings:
      - authority: WBF Commentary
        text: >-
          A suit is safe from the ban only if the offender's legal calls said something about the holding in it.
          Shortness counts, so all four suits can be safe. The banned suit need have no link with the withdrawn call.
      - authority: WBF Commentary
        text: The withdrawn call stays unauthorized for the whole of the play, whichever suit declarer bans.
    mistake: >-
      Letting declarer demand a suit. The 2007 code and the first printing of this one allowed that, and the amendment
      of June 2017 took it out. Another slip is to limit the ban to the suit of the withdrawn call.

irregularities:
  withdrawn-call-lead-restriction:
    title: Lead restriction after a withdrawn call
    summary: A defender is on lead, and partner had a call taken back in the auction
    aliases: [lead penalty after a withdrawn call]
    law: "26"
    decision: withdrawn-call-lead-restriction
    see-also: [lead-restriction, comparable-call]

facts:
  withdrawn-call-lead-stage:
    ask: "The call that was withdrawn was made by {offender}. Where have things got to?"
    law: 26B
    choices:
      first-lead: {label: "{Partner}, a defender, is about to lead for the first time"}
      not-yet: {label: "{Offenders} defend, but {partner} has not yet been on lead"}
      already-led: {label: "{Partner} has already led, with no suit forbidden"}
      ban-broken: {label: "{Partner} has led a suit that declarer had forbidden"}
      declaring: {label: "{Offenders} are the declaring side"}
  withdrawn-call-exemption:
    ask: Some withdrawn calls never restrict the lead. Was this one of them?
    law: 26B
    choices:
      none: {label: None of these, means: No law exempts the withdrawn call from lead restrictions}
      unintended: {label: "A slip, changed to the call that was intended", law: 25A1}
      not-offender:
        label: A call taken back because of an opponent's mistake, such as a wrong explanation
        law: [26B, 21B1(a), 25A6]
      same-denomination:
        label: An insufficient bid, put right with no penalty by the lowest bid showing the same suits (or notrump again)
        law: 27B1(a)
      repeated: {label: "A call out of turn that had to be repeated, and then stood", law: [30A, 31A1, 32A1]}
      right-player-called: {label: "A call out of turn, cancelled when the right player called", law: 28B}
      called-over: {label: An inadmissible call that the next player called over, law: [36A, 37A, 38D, 39B]}
      late-pass: {label: A pass made after the auction had ended, law: 39B}
  all-suits-specified:
    ask: Did {offender}'s legal calls specify all four suits?
    type: yes-no
    yes: "{Offender}'s legal calls specified all four suits"
    no: At least one suit was not specified by {offender}'s legal calls
    law: 26B
    authority: WBF Commentary
    help: >-
      Go through the offender's own legal calls, leaving out the withdrawn call and everything that partner bid. A suit
      is specified if a call said something about the holding in it: length, shortness or a control. Go by what a call
      showed, not the suit that it named. Tell declarer which suits are left.
    examples:
      - text: 2D showing 4-4-1-4. It specifies three suits by length and diamonds by shortness.
        answer: yes
        source: WBF Commentary, Example 22
      - text: 2H showing hearts, then a double showing clubs. Spades or diamonds may be forbidden.
        answer: no
        source: WBF Commentary, Example 21
      - {text: Pass throughout. Any one of the four suits may be forbidden., answer: no}
  withdrawn-call-lead-option:
    ask: "{Declarer} has two options, and only this once. {Partner} must not lead until {declarer} chooses."
    by: declarer
    law: [26B, 10C2]
    help: >-
      Name the suits that may be forbidden. The suit need have nothing to do with the withdrawn call. Declarer cannot
      demand a suit, and chooses without help from partner.
    choices:
      forbid:
        label: Forbid one suit
        means: Declarer forbids a suit that {offender} did not specify
        law: 26B
        consequence: >-
          You may forbid any one suit that {offender} did not show in the legal auction. Showing shortness or a control
          counts as showing the suit. The ban lasts until {partner} loses the lead.
      free:
        label: Forbid nothing
        means: Declarer forbids no suit
        law: 26B
        consequence: You may forbid no suit. You do not get this choice again.

decisions:
  # For a caller that has not judged the replacement: the follow-up asks, and only if the offenders defend.
  withdrawn-call-lead:
    title: A withdrawn call may restrict partner's lead
    rules:
      - id: withdrawn-call.lead-warning
        law: 26B
        say: If {offenders} defend, call me before {partner} first leads. Declarer may be able to forbid one suit.
        follow-ups:
          - when: "{Offenders} defend, and {partner} is about to lead for the first time"
            say: Call me before that lead.
            law: 26B
            irregularity: withdrawn-call-lead-restriction
            facts: {withdrawn-call-lead-stage: first-lead, withdrawn-call-exemption: none}

  lead-after-no-comparable-call:
    title: Partner's lead is restricted, as no comparable call was made
    rules:
      - id: withdrawn-call.lead-restricted
        law: 26B
        say: >-
          If {offenders} defend, call me before {partner} first leads. Declarer may then forbid one suit that
          {offender} has not legally shown.
        follow-ups:
          - when: "{Offenders} defend, and {partner} is about to lead for the first time"
            say: Call me before that lead.
            law: 26B
            irregularity: withdrawn-call-lead-restriction
            facts: {withdrawn-call-lead-stage: first-lead, withdrawn-call-exemption: none, comparable-call: no}

  withdrawn-call-lead-restriction:
    title: Whether a withdrawn call restricts partner's lead
    ask: [withdrawn-call-lead-stage, withdrawn-call-exemption, comparable-call, all-suits-specified]
    asking:
      comparable-call: Was the withdrawn call replaced by a comparable call? If two were withdrawn, both must have been.
    rules:
      - id: withdrawn-call.declaring
        when: {withdrawn-call-lead-stage: declaring}
        law: 26B
        say: "{Offenders} are not defending, so there is no lead restriction."
      - id: withdrawn-call.ban-broken
        when: {withdrawn-call-lead-stage: ban-broken}
        law: [26B, 61A, "59"]
        say: >-
          Leading the forbidden suit is a revoke, unless {partner} held nothing else or had lost the lead since the
          ban.
        follow-ups:
          - when: "{Partner} held another suit, and the ban was still in force"
            say: I will rule on the lead as a revoke.
            law: 61A
            irregularity: revoke
            facts: {offender: defender, revoke-against-restriction: yes}
            naming: {offender: partner, partner: offender}
      - id: withdrawn-call.unintended
        when: {withdrawn-call-lead-stage: [first-lead, not-yet, already-led], withdrawn-call-exemption: unintended}
        law: 25A1
        say: The first call was a slip, so it brings no lead restriction.
      - id: withdrawn-call.not-offender
        when: {withdrawn-call-lead-stage: [first-lead, not-yet, already-led], withdrawn-call-exemption: not-offender}
        law: [26B, 16C1]
        say: The player who took back the call did nothing wrong, so it brings no lead restriction. That side may use what it showed.
      - id: withdrawn-call.late-pass
        when: {withdrawn-call-lead-stage: [first-lead, not-yet, already-led], withdrawn-call-exemption: late-pass}
        law: 39B
        say: An extra pass after the auction has ended brings no lead restriction.
      - id: withdrawn-call.same-denomination
        when: {withdrawn-call-lead-stage: [first-lead, not-yet, already-led], withdrawn-call-exemption: same-denomination}
        law: 27B1(a)
        say: The new bid was the lowest to show the same suits (or notrump again), so there is no lead restriction for the first.
      - id: withdrawn-call.repeated
        when: {withdrawn-call-lead-stage: [first-lead, not-yet, already-led], withdrawn-call-exemption: repeated}
        law: [26A, 30A, 31A1, 32A1]
        say: "{Offender} made the same call again in turn, so there is no lead restriction for it."
      - id: withdrawn-call.right-player-called
        when: {withdrawn-call-lead-stage: [first-lead, not-yet, already-led], withdrawn-call-exemption: right-player-called}
        law: [28B, 16C2]
        say: There is no lead restriction for the cancelled call. {Partner} must still not use anything learnt from it.
      - id: withdrawn-call.called-over
        when: {withdrawn-call-lead-stage: [first-lead, not-yet, already-led], withdrawn-call-exemption: called-over}
        law: [36A, 37A, 38D, 39B]
        say: The next player called before I ruled, so there is no lead restriction for that call.
      - id: withdrawn-call.comparable
        when:
          {withdrawn-call-lead-stage: [first-lead, not-yet, already-led], withdrawn-call-exemption: none,
           comparable-call: yes}
        law: [26A, 23A1, 23A2, 23A3]
        say: The new call was comparable, so there is no lead restriction for the first.
        then: [comparable-call-information, comparable-call-review]
      - id: withdrawn-call.all-suits-specified
        when:
          {withdrawn-call-lead-stage: first-lead, withdrawn-call-exemption: none, comparable-call: no,
           all-suits-specified: yes}
        law: [26B, 23A]
        say: "{Offender}'s legal calls said something about all four suits, so {declarer} cannot forbid any of them because of the withdrawn call."
        authority: WBF Commentary
        then: [withdrawn-call-unauthorized-in-play]
      - id: withdrawn-call.option
        when:
          {withdrawn-call-lead-stage: first-lead, withdrawn-call-exemption: none, comparable-call: no,
           all-suits-specified: no}
        law: [26B, 23A]
        then: [withdrawn-call-lead-option, withdrawn-call-unauthorized-in-play, {decision: penalty-cards-at-restricted-lead, as: later}]
      - id: withdrawn-call.not-yet
        when: {withdrawn-call-lead-stage: not-yet, withdrawn-call-exemption: none, comparable-call: no}
        law: [26B, 23A]
        say: As far as that call goes, {offender} may lead anything. It can restrict only the first lead by {partner}.
        then: [lead-after-no-comparable-call, withdrawn-call-unauthorized-in-play]
      - id: withdrawn-call.already-led
        when: {withdrawn-call-lead-stage: already-led, withdrawn-call-exemption: none, comparable-call: no}
        law: 26B
        say: "{Declarer} could forbid a suit only when {partner} was first on lead. Later leads cannot be restricted because of that call."
        also:
          - law: [26B, 11A, 82C]
            authority: Our reading of Laws 11A, 26B and 82C
            do: >-
              The law does not say what to do if that first lead came before declarer could choose. If the declaring
              side has not played to it, you may still offer the choice. If you never explained the choice, treat that
              as your own error.
        then: [withdrawn-call-unauthorized-in-play]

  withdrawn-call-lead-option:
    title: Declarer's options at the first lead by the offender's partner
    ask: [withdrawn-call-lead-option]
    rules:
      - id: withdrawn-call.suit-forbidden
        when: {withdrawn-call-lead-option: forbid}
        law: [26B, "59"]
        say: "{Partner} must not lead {forbidden-suit}, unless no other suit is left. The ban lasts until another player wins a trick."
        penalty: [{kind: lead-restriction, who: partner, restriction: forbid, duration: while-on-lead}]
        follow-ups:
          - when: "{Partner} leads the forbidden suit while holding another"
            say: Call me. That is a revoke.
            law: 61A
            irregularity: revoke
            facts: {offender: defender, revoke-against-restriction: yes}
            naming: {offender: partner, partner: offender}
      - id: withdrawn-call.free-lead
        when: {withdrawn-call-lead-option: free}
        law: 26B
        say: As far as the withdrawn call goes, {partner} may lead any suit. {Declarer} does not get this choice again.

  # Called with `as`, so that a suit given for something else is not named for the penalty card.
  penalty-cards-at-restricted-lead:
    title: A penalty card may bear on the same lead
    rules:
      - id: withdrawn-call.penalty-cards
        follow-ups:
          - when: If {offender} has a major penalty card
            say: Do not lead yet. {Declarer} has options about that card too.
            law: 50D2
            irregularity: lead-restriction
            facts: {restricted-lead: not-made}
          - when: If {partner} has a major penalty card
            say: It must be led, unless its suit is forbidden.
            law: [50D1(a), 50D1(b)]
            irregularity: penalty-card
            facts: {penalty-card-question: owner-to-play}
            naming: {offender: partner, partner: offender}

  withdrawn-call-unauthorized-in-play:
    title: The withdrawn call stays unauthorized in the play
    rules:
      - id: withdrawn-call.unauthorized-in-play
        law: 16C2
        say: For the whole of the play, {partner} must not use anything learnt from the withdrawn call.
        authority: WBF Commentary
