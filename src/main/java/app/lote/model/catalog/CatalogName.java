package app.lote.model.catalog;

import app.lote.support.Failure;
import app.lote.support.Reason;
import java.text.Normalizer;

/** The rules for a catalog's name. */
public final class CatalogName {
    public static final String MAIN = "main";
    public static final String DEMO = "demo";

    private static final int LONGEST = 60;

    private CatalogName() {}

    /** The name as it is stored. */
    public static String of(String typed) {
        String name = Normalizer.normalize(typed.strip(), Normalizer.Form.NFC);
        if (name.isEmpty() || name.length() > LONGEST || name.chars().anyMatch(Character::isISOControl)) {
            throw Failure.of(Reason.INVALID, "core.catalog.bad-name", LONGEST);
        }
        return name;
    }
}
