package app.lote.text;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;

/**
 * Something to tell the user, in no language yet: {@link Texts} words it. Messages are stored, so a code keeps its
 * meaning and the order of its arguments.
 *
 * @param code a key of the resource bundle that its first word names
 * @param arguments each a String, a Long, a BigDecimal, an Instant, a LocalDate or another Message
 */
public record Message(String code, List<Object> arguments) {
    public Message {
        arguments = arguments.isEmpty()
                ? List.of()
                : arguments.stream().map(Message::storable).toList();
    }

    public static Message of(String code, Object... arguments) {
        return new Message(code, List.of(arguments));
    }

    private static Object storable(Object argument) {
        if (argument instanceof Integer count) {
            return count.longValue();
        }
        boolean known = argument instanceof Long
                || argument instanceof BigDecimal
                || argument instanceof Instant
                || argument instanceof LocalDate
                || argument instanceof Message;
        return known ? argument : argument.toString();
    }
}
