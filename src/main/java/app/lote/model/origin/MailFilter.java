package app.lote.model.origin;

import app.lote.model.catalog.ProductMatcher;
import app.lote.support.AttachedKind;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.text.Normalizer;
import java.util.List;
import java.util.stream.Stream;

/**
 * Which attachments of a mailbox are a supplier's lists.
 *
 * @param mailbox the address of the owner's account; empty for the only one, until the filter is saved
 * @param sender an address, or a domain after an "@" for anybody there
 * @param subject words that the subject must all contain, whatever their case and accents; as for the file's name
 */
public record MailFilter(String mailbox, String sender, String subject, String file) {
    private static final int LONGEST_WORDS = 200;

    public static MailFilter typed(String mailbox, String sender, String subject, String file) {
        String from = MailAddresses.lowered(sender);
        String domain = MailAddresses.domainOf(from);
        boolean anybody = from.lastIndexOf('@') <= 0 && domain.contains(".") && MailAddresses.isDomain(domain);
        if (anybody && MailProvider.isPublic(domain)) {
            throw Failure.of(Reason.INVALID, "origin.mail.public-domain", domain);
        }
        if (Math.max(subject.length(), file.length()) > LONGEST_WORDS) {
            throw Failure.of(Reason.INVALID, "origin.mail.long-words", LONGEST_WORDS);
        }
        return new MailFilter(
                MailAddresses.lowered(mailbox),
                anybody ? "@" + domain : MailAddresses.require(from),
                subject.strip(),
                file.strip());
    }

    public MailFilter in(String other) {
        return new MailFilter(other, sender, subject, file);
    }

    public boolean isSender(String address) {
        return sender.startsWith("@") ? address.endsWith(sender) : address.equals(sender);
    }

    public boolean fits(MailMessage message) {
        return message.from().stream().anyMatch(this::isSender) && hasWords(message.subject(), subject);
    }

    /**
     * The attachments that may be lists. Beside a spreadsheet, a PDF or a document is the terms or a brochure, unless the
     * filter names it.
     */
    public List<Attachment> listsIn(MailMessage message) {
        List<Attachment> named = message.attachments().stream()
                .filter(attachment -> fits(message) && hasWords(attachment.name(), file))
                .toList();
        return AttachedKind.listsAmong(named, Attachment::kind);
    }

    /** Of two filters that fit an attachment, the one with more to say gets it. */
    public int strictness() {
        return wordsOf(subject).size() + wordsOf(file).size() + (sender.startsWith("@") ? 0 : 1);
    }

    /** Whether the other fits all that this one does, and more. */
    boolean isNarrowerThan(MailFilter other) {
        return other.isSender(sender)
                && hasWords(subject, other.subject)
                && hasWords(file, other.file)
                && strictness() > other.strictness();
    }

    private static boolean hasWords(String text, String words) {
        return wordsOf(words).stream().allMatch(ProductMatcher.plain(text)::contains);
    }

    private static List<String> wordsOf(String typed) {
        return Stream.of(ProductMatcher.plain(Normalizer.normalize(typed, Normalizer.Form.NFC))
                        .split("[\\s*]+"))
                .filter(word -> !word.isEmpty())
                .toList();
    }
}
