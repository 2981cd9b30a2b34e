package app.lote.cli.command.option;

import app.lote.support.Failure;
import app.lote.support.Keyed;
import app.lote.support.Reason;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads an option whose value is one of a few words. */
public final class Choices {
    private Choices() {}

    public static <E extends Enum<E> & Keyed> E parse(Class<E> type, String word) {
        return Keyed.find(type, word).orElseThrow(() -> {
            String choices =
                    Stream.of(type.getEnumConstants()).map(each -> each.key()).collect(Collectors.joining(", "));
            return Failure.of(Reason.INVALID, "cli.usage.no-choice", word, choices);
        });
    }
}
