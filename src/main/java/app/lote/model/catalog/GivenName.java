package app.lote.model.catalog;

import app.lote.support.Failure;
import app.lote.support.Reason;
import java.text.Normalizer;

/** The rule for the name that a user gives a catalog, a supplier or a price source. */
public final class GivenName {
    private static final int LONGEST = 60;

    private GivenName() {}

    /** As it is stored and compared. */
    public static String normalized(String typed) {
        return Normalizer.normalize(typed.strip(), Normalizer.Form.NFC);
    }

    /** Refuses, with the message of that code, a name that is blank, too long or not on one line. */
    public static String require(String name, String refusal) {
        if (name.isBlank() || name.length() > LONGEST || name.chars().anyMatch(Character::isISOControl)) {
            throw Failure.of(Reason.INVALID, refusal, LONGEST);
        }
        return name;
    }
}
