package app.lote.ui.today;

import app.lote.support.Keyed;

/** The groups of cards on Today, from the top down. */
enum CardGroup implements Keyed {
    ATTENTION(3),
    SHOP(10),
    NOW(10),
    NEXT(3),
    DONE(5);

    private final int firstShown;

    CardGroup(int firstShown) {
        this.firstShown = firstShown;
    }

    /** How many cards of a {@link Card#kind kind} it shows until the user asks for more. */
    int firstShown() {
        return firstShown;
    }
}
