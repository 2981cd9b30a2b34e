package app.lote.support;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** An enum whose constants have a stable lower-case name in JSON, options and message codes. */
public interface Keyed {
    String name();

    default String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static <E extends Enum<E> & Keyed> Optional<E> find(Class<E> type, String key) {
        return Arrays.stream(type.getEnumConstants())
                .filter(constant -> constant.key().equalsIgnoreCase(key))
                .findFirst();
    }
}
