package app.lote.cli.command.option;

import app.lote.support.Failure;
import app.lote.support.Keyed;
import app.lote.support.Reason;
import java.util.List;
import java.util.stream.Collectors;

/** Reads an option whose value is one of a few words. */
public final class Choices {
    private Choices() {}

    public static <E extends Enum<E> & Keyed> E parse(Class<E> type, String word) {
        return parse(List.of(type.getEnumConstants()), word);
    }

    public static <K extends Keyed> K parse(List<K> choices, String word) {
        return choices.stream()
                .filter(choice -> choice.key().equalsIgnoreCase(word))
                .findFirst()
                .orElseThrow(() -> Failure.of(
                        Reason.INVALID,
                        "cli.usage.no-choice",
                        word,
                        choices.stream().map(Keyed::key).collect(Collectors.joining(", "))));
    }
}
