package app.lote.sheet.format.file;

import app.lote.sheet.format.SheetLimit;
import app.lote.support.Failure;
import app.lote.support.Reason;

/** How much a packed file may unpack to. */
public final class UnpackLimit {
    /** Real sheets shrink some 10 to 100 times; a file made to exhaust its reader, about 1,000 times. */
    private static final int MOST_GROWTH = 400;

    private static final int ALWAYS_ALLOWED_BYTES = 100_000_000;

    private UnpackLimit() {}

    public static void check(long unpacked, long packed) {
        SheetLimit.UNPACKED_BYTES.check(unpacked);
        if (unpacked > ALWAYS_ALLOWED_BYTES && unpacked / packed > MOST_GROWTH) {
            throw Failure.of(Reason.TOO_LARGE, "sheet.limit.packing", MOST_GROWTH);
        }
    }
}
