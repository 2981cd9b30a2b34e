package app.lote.cli.command.option;

import static java.util.Objects.requireNonNullElse;

import app.lote.cli.output.Terminal;
import app.lote.model.origin.LoginChoices;
import app.lote.model.origin.MailFilter;
import app.lote.model.supplier.Origin;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierEdit;
import app.lote.model.supplier.SupplierList;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Which of a supplier's lists is meant, and where that is fetched from. */
public final class OriginOptions {
    private static final String NEW = "new";

    @Option(names = "--list", paramLabel = "N|new", descriptionKey = "which-list", order = 7)
    @Nullable
    String list;

    @Option(names = "--link", paramLabel = "URL", order = 7)
    @Nullable
    String link;

    @Option(names = "--every", paramLabel = "HOURS", order = 7)
    @Nullable
    String every;

    @Option(names = "--mail-from", paramLabel = "ADDRESS", order = 7)
    @Nullable
    String sender;

    @Option(names = "--mail-subject", paramLabel = "WORDS", order = 7)
    @Nullable
    String subject;

    @Option(names = "--mail-file", paramLabel = "WORDS", order = 7)
    @Nullable
    String file;

    @Option(names = "--mailbox", paramLabel = "ADDRESS", order = 7)
    @Nullable
    String mailbox;

    @Mixin
    LoginOptions login;

    /** Refuses what does not fit, whichever supplier it is for. */
    public void validate(Terminal terminal) {
        if (link != null && saysAnythingOfMail()) {
            throw Failure.of(Reason.INVALID, "cli.usage.either", "--link", "--mail-from");
        }
        login.choices(terminal);
        SupplierOptions.given(every, null, OriginOptions::hours);
    }

    /** Null if nothing about a list changes. */
    public SupplierEdit.@Nullable ListEdit over(Supplier supplier, @Nullable Boolean partial, Terminal terminal) {
        LoginChoices choices = login.choices(terminal);
        if (Stream.of(link, every, partial, sender, subject, file, mailbox).allMatch(Objects::isNull)
                && choices.equals(LoginChoices.NONE)) {
            return null;
        }
        if (list == null && (partial != null ? supplier.lists() : supplier.fetched()).size() > 1) {
            throw Failure.of(Reason.INVALID, "supplier.which-list", supplier.name());
        }
        SupplierList old = list == null ? supplier.usualList() : named(supplier, list);
        String typed = Stream.of(link, sender).anyMatch(SupplierOptions.NONE::equals) ? "" : link;
        MailFilter mail = typed == null && saysAnythingOfMail() ? filterOver(old.origin()) : null;
        if (old.shapes().isEmpty()
                && old.origin() == null
                && Stream.of(typed, mail, every).allMatch(Objects::isNull)) {
            throw Failure.of(Reason.INVALID, "supplier.no-list-yet", supplier.name());
        }
        Integer hours =
                old.origin() == null || "".equals(typed) ? null : old.origin().everyHours();
        return new SupplierEdit.ListEdit(
                old.number(),
                requireNonNullElse(partial, old.partial()),
                typed,
                SupplierOptions.given(every, hours, OriginOptions::hours),
                mail,
                choices);
    }

    /** The options that would give this origin, with their values. A link shows only its host. */
    public static Map<String, String> asTyped(Origin origin) {
        Map<String, String> options = new LinkedHashMap<>();
        if (origin instanceof Origin.Mailbox mail) {
            options.put("--mail-from", mail.filter().sender());
            options.put("--mail-subject", mail.filter().subject());
            options.put("--mail-file", mail.filter().file());
            options.put("--mailbox", mail.filter().mailbox());
        } else {
            options.put("--link", origin.host() + "/…");
            options.put("--secret-env", Objects.toString(origin.login().secretEnv(), ""));
            options.put("--unencrypted", origin.login().unencrypted() ? "on" : "");
        }
        options.put("--every", Objects.toString(origin.everyHours(), ""));
        options.values().removeIf(String::isEmpty);
        return options;
    }

    /** The number of the list that is named; null if none is. */
    public @Nullable Integer named(Supplier supplier) {
        return list == null ? null : named(supplier, list).number();
    }

    private boolean saysAnythingOfMail() {
        return sender != null || subject != null || file != null || mailbox != null;
    }

    private MailFilter filterOver(@Nullable Origin origin) {
        MailFilter saved = origin instanceof Origin.Mailbox mail ? mail.filter() : new MailFilter("", "", "", "");
        if (sender == null && saved.sender().isEmpty()) {
            throw Failure.of(Reason.INVALID, "cli.usage.missing", "--mail-from ADDRESS");
        }
        return MailFilter.typed(
                requireNonNullElse(mailbox, saved.mailbox()),
                requireNonNullElse(sender, saved.sender()),
                SupplierOptions.NONE.equals(subject) ? "" : requireNonNullElse(subject, saved.subject()),
                SupplierOptions.NONE.equals(file) ? "" : requireNonNullElse(file, saved.file()));
    }

    /** The list that was typed as a number, or as "new". */
    public static SupplierList named(Supplier supplier, String typed) {
        if (typed.equals(NEW)) {
            return supplier.newList();
        }
        if (!typed.matches("\\d{1,9}")) {
            throw SupplierOptions.misfit(typed, "--list N|new");
        }
        return supplier.list(Integer.parseInt(typed))
                .orElseThrow(() -> Failure.of(Reason.NOT_FOUND, "supplier.no-list", supplier.name(), typed));
    }

    private static int hours(String typed) {
        if (!typed.matches("\\d{1,9}")) {
            throw SupplierOptions.misfit(typed, "--every HOURS");
        }
        return Origin.requireHours(Integer.parseInt(typed));
    }
}
