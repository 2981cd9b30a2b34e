package app.lote.sheet.layout;

import app.lote.model.catalog.Field;
import app.lote.sheet.value.HeaderKey;
import app.lote.sheet.value.WordLists;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What sheets call their columns, from {@code spellings.properties}. Headers are held by their {@link HeaderKey}. */
public final class Spellings {

    /** How well a header fits a field: of two columns, the better one wins and equals are rivals. */
    public enum Strength {
        USUAL,
        LOOSE,
        /** Counts only if the cells under it fit the field too. */
        RARE,
        /** The name if nothing else is, and otherwise the description. */
        NAME_OR_DESCRIPTION,
        /** The name as a last resort: beside a description it numbers the lines. */
        LAST_RESORT
    }

    public record Fit(Field field, Strength strength) {}

    /** Lists of whole headers that feed no field by their spelling alone. */
    public enum Role {
        CODE_BY_CELLS("sku.by_cells"),
        NAME_BY_CELLS("name.by_cells"),
        HANDLE("role.handle"),
        PARENT("role.parent"),
        ID("role.id"),
        KIND("role.kind"),
        OPTION("role.option"),
        SURCHARGE("role.surcharge"),
        STORE_VIEW("role.store_view"),
        REASON("role.reason"),
        FEED("role.feed"),
        SETTINGS("role.settings");

        private final String list;

        Role(String list) {
            this.list = list;
        }

        public boolean matches(String header) {
            return loaded(list).contains(HeaderKey.of(header));
        }

        /** The first column with such a header, or -1. */
        public int indexIn(List<String> headers) {
            for (int column = 0; column < headers.size(); column++) {
                if (matches(headers.get(column))) {
                    return column;
                }
            }
            return -1;
        }
    }

    /** Lists of words that say something about any header that they stand in. */
    public enum Word {
        PRICE("word.price"),
        SELLING("word.selling"),
        RIVAL_PRICE("word.rival"),
        COST("word.cost"),
        /** Money that is not the regular price: an offer, a former price, a total. */
        OFFER("word.offer"),
        MEASURE("word.measure"),
        STOCK("word.stock"),
        /** Beside a word for stock, a rule about it and not the count. */
        LIMIT("word.limit"),
        CODE("word.code"),
        NAME("word.name"),
        /** Beside a word for a name, whose name it is. */
        SUBJECT("word.subject"),
        VARIANT("word.variant"),
        UNIT("word.unit"),
        PER("word.per"),
        /** Usually a count or a rate, but also part of some prices' headers. */
        DOUBTFUL("word.doubtful"),
        NO_MONEY("word.other"),
        TAX("word.tax"),
        /** Beside a word for a tax, whether an amount includes it. */
        BASIS("word.basis"),
        TOTAL("word.total"),
        SUMMARY("word.summary");

        private final String list;

        Word(String list) {
            this.list = list;
        }

        public boolean isIn(String header) {
            return !Collections.disjoint(loaded(list), HeaderKey.words(header));
        }

        /** Whether the text has words, and all of them are in this list. */
        public boolean makesUp(String text) {
            List<String> words = HeaderKey.words(text);
            return !words.isEmpty() && loaded(list).containsAll(words);
        }
    }

    private static final Pattern STATED_RATE = Pattern.compile("\\d ?%");
    private static final WordLists LISTS = new WordLists("spellings.properties");
    private static final Map<String, Set<String>> LOADED = new ConcurrentHashMap<>();
    private static final Map<String, Fit> FITS = fits();

    private Spellings() {}

    /** The field that a header names, if any. */
    public static @Nullable Fit fit(String header) {
        String key = HeaderKey.of(header);
        if (key.isEmpty()) {
            return null;
        }
        if (header.endsWith("#") && Phrases.NUMBERED.contains(key)) {
            return new Fit(Field.SKU, Strength.RARE);
        }
        Fit listed = FITS.get(key);
        return listed != null || header.indexOf('%') >= 0 ? listed : Phrases.fit(HeaderKey.words(header));
    }

    public static boolean names(Field field, String header) {
        Fit fit = fit(header);
        return fit != null && fit.field() == field;
    }

    /** Whether a column is meant to hold money, as far as its header tells. */
    public static boolean namesMoney(String header) {
        Fit fit = fit(header);
        return fit != null
                ? fit.field() == Field.PRICE
                : Word.PRICE.isIn(header)
                        || Word.COST.isIn(header)
                        || Word.SELLING.isIn(header)
                        || (Word.TAX.isIn(header) && Word.BASIS.isIn(header))
                        || HeaderKey.currency(header) != null;
    }

    /** Whether a column holds percentages, as "Discount %" does. "Price incl. 20% VAT" only mentions one. */
    public static boolean namesPercentage(String header) {
        return header.contains("%")
                && STATED_RATE.matcher(header).replaceAll("").contains("%");
    }

    private static Map<String, Fit> fits() {
        Map<String, Fit> fits = new HashMap<>();
        for (Field field : Field.ALL) {
            for (Strength strength : Strength.values()) {
                Fit fit = new Fit(field, strength);
                for (String key : keys(field.key() + "." + strength.name().toLowerCase(Locale.ROOT))) {
                    fits.put(key, fit);
                }
            }
        }
        return fits;
    }

    /** Most files need few of the lists, so each is split up on its first use. */
    private static Set<String> loaded(String list) {
        return LOADED.computeIfAbsent(list, Spellings::keys);
    }

    /** The lists are written as keys already, but for their spaces: normalizing them would slow every start. */
    private static Set<String> keys(String list) {
        Set<String> keys = new HashSet<>();
        for (String spelling : LISTS.get(list)) {
            keys.add(spelling.replace(" ", ""));
        }
        return keys;
    }

    /** Headers put together from a field's core word and fillers, such as "Precio unitario con IVA". */
    private static final class Phrases {
        static final Set<String> NUMBERED = keys("sku.numbered");
        private static final Set<String> FILLERS = keys("filler");
        private static final Map<String, Field> CORES = new HashMap<>();
        private static final Map<Field, Set<String>> ALLOWED = new EnumMap<>(Field.class);

        static {
            for (Field field : Field.ALL) {
                Set<String> allowed = keys(field.key() + ".core");
                for (String core : allowed) {
                    CORES.put(core, field);
                }
                allowed.addAll(keys(field.key() + ".filler"));
                allowed.addAll(FILLERS);
                ALLOWED.put(field, allowed);
            }
        }

        private Phrases() {}

        static @Nullable Fit fit(List<String> words) {
            for (String word : words) {
                Field field = CORES.get(word);
                if (field != null && ALLOWED.getOrDefault(field, Set.of()).containsAll(words)) {
                    return new Fit(field, Strength.RARE);
                }
            }
            return null;
        }
    }
}
