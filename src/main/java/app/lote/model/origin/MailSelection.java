package app.lote.model.origin;

import app.lote.text.Message;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Which attachments a look into the mailbox takes.
 *
 * @param rivals the filters of the supplier's other lists
 * @param neighbours those of the catalog's other suppliers, since one agent may send the lists of several
 */
public record MailSelection(
        MailAccount account, MailFilter filter, List<MailFilter> rivals, List<Neighbour> neighbours) {
    /** So many dry runs of a supplier's doubtful mail may wait for the owner at a time. */
    public static final int MOST_DOUBTED = 3;

    /** Far more than mail servers carry. */
    public static final long MOST_BYTES = 100_000_000;

    /** Another supplier's filter for the same mailbox. */
    public record Neighbour(String supplier, MailFilter filter) {}

    /** An attachment to be imported, or only tried if its mail has a doubt. */
    public record Pick(MailMessage message, Attachment attachment, ReceivedMail mail, boolean vouched) {
        /** A message that is not vouched for must not use up the key of the real one that it imitates. */
        public String key() {
            return vouched ? message.keyOf(attachment) : unvouchedKey();
        }

        private String unvouchedKey() {
            return message.keyOf(attachment) + " unvouched";
        }
    }

    /**
     * What is taken, in the order of arrival.
     *
     * @param waiting how many doubtful attachments there was no room for
     * @param listless the sender's new messages that fit the filter, but have no list
     */
    public record Result(List<Pick> picks, int waiting, List<MailMessage> listless) {}

    /**
     * Where a first look starts: at the latest message with a list, so that no history is replayed. One that is not vouched
     * for does not hide an earlier one that is, and nor does an old one that somebody has sent again.
     *
     * @param floor nothing that arrived before it is taken
     */
    public MailState start(List<MailMessage> messages, Instant floor) {
        long since = messages.stream()
                .filter(message ->
                        !message.arrived().isBefore(floor) && !listsIn(message).isEmpty())
                .max(Comparator.comparing((MailMessage message) -> SenderCheck.doubt(message, account) == null)
                        .thenComparing(message -> Collections.min(List.of(message.sent(), message.arrived())))
                        .thenComparing(MailMessage.BY_ARRIVAL))
                .map(MailMessage::arrived)
                .orElse(floor)
                .toEpochMilli();
        return new MailState(since, 0, floor.toEpochMilli(), since - 1, 0, 0);
    }

    /**
     * Where there is no room for all the doubtful attachments, the latest get it.
     *
     * @param taken the mail that the attachment with a key came in, if that has been taken
     */
    public Result of(
            List<MailMessage> messages, MailState state, Function<String, Optional<ReceivedMail>> taken, int room) {
        List<MailMessage> own = messages.stream()
                .filter(message -> filter.fits(message) && message.arrived().toEpochMilli() >= state.since())
                .sorted(MailMessage.BY_ARRIVAL)
                .toList();
        List<Pick> fresh = fresh(own, state, taken);
        List<Pick> doubted =
                fresh.stream().filter(pick -> pick.mail().doubt() != null).toList();
        Set<String> waiting = doubted.stream()
                .limit(Math.max(0, doubted.size() - Math.max(0, room)))
                .map(Pick::key)
                .collect(Collectors.toSet());
        return new Result(
                fresh.stream().filter(pick -> !waiting.contains(pick.key())).toList(),
                waiting.size(),
                own.stream()
                        .filter(message -> message.arrived().toEpochMilli() > state.looked()
                                && filter.listsIn(message).isEmpty()
                                && rivals.stream()
                                        .allMatch(
                                                rival -> rival.listsIn(message).isEmpty()))
                        .toList());
    }

    public List<Attachment> listsIn(MailMessage message) {
        return filter.listsIn(message).stream()
                .filter(attachment -> rivals.stream()
                        .noneMatch(rival -> rival.strictness() > filter.strictness()
                                && rival.listsIn(message).contains(attachment)))
                .filter(attachment -> claimantsOf(message, attachment)
                        .noneMatch(other -> other.filter().isNarrowerThan(filter)))
                .toList();
    }

    private Stream<Neighbour> claimantsOf(MailMessage message, Attachment attachment) {
        return neighbours.stream()
                .filter(other -> other.filter().listsIn(message).contains(attachment));
    }

    private List<Pick> fresh(
            List<MailMessage> messages, MailState saved, Function<String, Optional<ReceivedMail>> taken) {
        Map<String, Pick> picks = new LinkedHashMap<>();
        MailState state = saved;
        for (MailMessage message : messages) {
            for (Attachment attachment : listsIn(message)) {
                Pick pick = pickOf(message, attachment, state);
                boolean givenUp = pick.mail().doubt() != null && pick.mail().arrived() <= state.dismissed();
                if (!givenUp && !wasTaken(pick, taken) && !picks.containsKey(message.keyOf(attachment))) {
                    picks.putIfAbsent(pick.key(), pick);
                    state = pick.mail().doubt() == null ? state.taking(pick.mail()) : state;
                }
            }
        }
        return List.copyOf(picks.values());
    }

    /** A message that was tried before its server's name was known is not taken again once it is. */
    private static boolean wasTaken(Pick pick, Function<String, Optional<ReceivedMail>> taken) {
        return taken.apply(pick.message().keyOf(pick.attachment())).isPresent()
                || taken.apply(pick.unvouchedKey())
                        .filter(tried -> !pick.vouched()
                                || tried.arrived() == pick.mail().arrived())
                        .isPresent();
    }

    private Pick pickOf(MailMessage message, Attachment attachment, MailState state) {
        Message doubt = SenderCheck.doubt(message, account);
        ReceivedMail mail = new ReceivedMail(
                message.from().stream().filter(filter::isSender).findFirst().orElseThrow(),
                message.subject(),
                message.arrived().toEpochMilli(),
                message.sent().toEpochMilli(),
                doubt,
                message.attachments().stream()
                        .filter(other -> Stream.concat(Stream.of(filter), rivals.stream())
                                .noneMatch(any -> any.listsIn(message).contains(other)))
                        .map(Attachment::name)
                        .limit(10)
                        .toList());
        if (doubt != null) {
            return new Pick(message, attachment, mail, false);
        }
        Optional<Message> otherDoubt = state.hasNewerThan(mail)
                ? Optional.of(Message.of("origin.doubt.late"))
                : claimantsOf(message, attachment)
                        .filter(other -> !filter.isNarrowerThan(other.filter()))
                        .findFirst()
                        .map(other -> Message.of("origin.doubt.shared", attachment.name(), other.supplier()));
        return new Pick(message, attachment, otherDoubt.map(mail::doubted).orElse(mail), true);
    }
}
