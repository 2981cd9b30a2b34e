package app.lote.model.supplier;

import app.lote.support.Failure;
import app.lote.support.Reason;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How the shop writes a supplier's codes, such as {@code ALF-{code}}. */
public record SkuPattern(String prefix, String suffix) {
    public static final SkuPattern SAME = new SkuPattern("", "");

    private static final String CODE = "{code}";
    private static final int MOST_CHARACTERS = 40;

    /** Blank text means that the shop writes them as the supplier does. */
    public static SkuPattern parse(String typed) {
        String text = typed.strip();
        if (text.isEmpty()) {
            return SAME;
        }
        int at = text.indexOf(CODE);
        String rest = text.replaceFirst(Pattern.quote(CODE), "");
        if (at < 0
                || rest.length() > MOST_CHARACTERS
                || rest.chars().anyMatch(c -> c == '{' || c == '}' || Character.isISOControl(c))) {
            throw Failure.of(Reason.INVALID, "supplier.bad-sku-pattern", typed, MOST_CHARACTERS);
        }
        return new SkuPattern(text.substring(0, at), text.substring(at + CODE.length()));
    }

    public String skuOf(String code) {
        return prefix.isEmpty() && suffix.isEmpty() ? code : prefix + code + suffix;
    }

    /** Null for a SKU that is not written so. */
    public @Nullable String codeOf(String sku) {
        boolean fits =
                sku.length() > prefix.length() + suffix.length() && sku.startsWith(prefix) && sku.endsWith(suffix);
        return fits ? sku.substring(prefix.length(), sku.length() - suffix.length()) : null;
    }

    /** As it is typed; null for {@link #SAME}. */
    public @Nullable String text() {
        return equals(SAME) ? null : skuOf(CODE);
    }
}
