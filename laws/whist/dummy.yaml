cite-as: none

provisions:
  Dummy:
    title: Dummy whist
    text: Three people play, and the fourth hand, dummy's, lies face up. The laws of whist apply, with three exceptions.
  Dummy I: Dummy has the first deal of every rubber.
  Dummy II:
    text: >-
      There is no penalty for a revoke from dummy's hand, since the opponents can see it. If it is not noticed until the
      trick has been turned and let go, the trick stands.
    readings:
      - authority: Cavendish, footnotes 39 and 40
        text: >-
          Play goes on as if the revoke had not been noticed. Dummy's partner pays the usual penalty for a revoke from
          the concealed hand.
  Dummy III: >-
    Dummy can neither see nor hear, so dummy's partner pays no penalty for an error that can bring no advantage, such as
    showing cards or claiming the trick or the game. But after a lead from the wrong one of the two hands, a suit may be
    called from the hand that should have led.
  Double Dummy:
    title: Double dummy
    text: >-
      Two people play, each with a face-up hand as partner. The laws are those of dummy whist, except that there is no
      misdeal, because dealing is a disadvantage.

irregularities:
  dummy-infraction:
    title: Dummy whist
    summary: Two or three are playing, with a hand face up on the table
    aliases: [dummy, double-dummy]
    law: [Dummy, Double Dummy]
    decision: dummy-whist

facts:
  dummy-question:
    ask: What happened?
    law: [Dummy, Double Dummy]
    choices:
      dummy-revoked: A revoke was made from dummy's hand
      partner-revoked: Dummy's partner revoked from the concealed hand
      partner-showed: Dummy's partner showed cards, or claimed the trick or the game
      wrong-hand: Dummy's partner led from the wrong one of the two hands
      first-deal: The players ask who deals first
      double-dummy-misdeal: The cards were dealt wrongly, with only two people playing
      other: Something else happened
  dummy-trick-quitted:
    ask: Had the trick been turned and let go when this was noticed?
    type: yes-no
    yes: The trick had been turned and let go
    no: The trick had not been turned and let go
    law: Dummy II

decisions:
  dummy-whist:
    title: Dummy whist and double dummy
    rules:
      - id: dummy.revoke-stands
        when: {dummy-question: dummy-revoked, dummy-trick-quitted: yes}
        law: Dummy II
        verdict: same
        say: The trick stands, and play goes on. There is no penalty, since everyone can see dummy's cards.
      - id: dummy.revoke-corrected
        when: {dummy-question: dummy-revoked, dummy-trick-quitted: no}
        law: [Dummy II, "76"]
        authority: Our reading of Dummy II and Law 76
        verdict: same
        say: Dummy must follow suit, and there is no penalty. Anyone who played after dummy may change that play.
      - id: dummy.partner-revoked
        when: {dummy-question: partner-revoked}
        law: Dummy II
        authority: Cavendish, footnote 39
        do: Only dummy's own hand is excused. Dummy's partner pays the usual penalty for a revoke.
        also:
          - {law: Dummy III, do: No card of dummy's partner can be called just for being shown or named.}
        then: [{decision: revoke, given: {partner-asked: not-asked}}]
      - id: dummy.partner-corrected
        when: {dummy-question: partner-revoked, revoke-stage: trick-open}
        overrides: [dummy.partner-revoked]
        law: [Dummy III, "76"]
        authority: Our reading of Dummy III and Law 76
        verdict: Dummy's partner picks up the wrong card and follows suit. It costs no tricks or points.
        say: >-
          This is in time. Dummy's partner picks up the wrong card, and must follow suit. If an opponent played after
          it, the opponents may demand the highest or lowest card of the suit, and may change their own play.
        do: >-
          The book does not cover this. Showing a card gains dummy's partner nothing, so it cannot be called. Seeing an
          opponent's card may be a gain, so we keep the other penalty for that case.
        penalty: [{kind: pick-up-card, whose: offender}]
        board: nothing
      - id: dummy.partner-showed
        when: {dummy-question: partner-showed}
        law: Dummy III
        verdict: same
        say: Dummy cannot see or hear, so nothing was gained. There is no penalty, and no card can be called.
      - id: dummy.wrong-hand
        when: {dummy-question: wrong-hand}
        law: [Dummy III, "63"]
        verdict: Unless all four hands have played, the opponents may call a suit from the hand that should have led.
        say: >-
          The opponents may call a suit from the hand that should have led, for this lead only. Any cards played are
          taken back. But if all four hands have played, the trick stands with no penalty.
        also:
          - law: ["66", "61", Dummy II]
            say: >-
              If that hand has none of the suit, it may lead anything. Otherwise, disobeying from the concealed hand
              costs the same as a revoke.
      - id: dummy.first-deal
        when: {dummy-question: first-deal}
        law: Dummy I
        verdict: same
        say: Dummy has the first deal of every rubber.
      - id: dummy.no-misdeal
        when: {dummy-question: double-dummy-misdeal}
        law: Double Dummy
        authority: Our reading of Double Dummy
        verdict: same
        say: With two players there is no misdeal, so the deal does not pass. Deal the cards again.
        penalty: [{kind: new-deal, dealer: same}]
      - id: dummy.usual-laws
        when: {dummy-question: other}
        law: [Dummy, Dummy III]
        verdict: The ordinary laws apply, except that an error which can bring no advantage costs nothing.
        do: >-
          Rule as at ordinary whist, from the entry that fits. Dummy's partner pays no penalty for an error that can
          bring no advantage.
