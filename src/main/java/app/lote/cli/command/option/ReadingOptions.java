package app.lote.cli.command.option;

import app.lote.model.importing.ListSource;
import app.lote.model.sheet.DateOrder;
import app.lote.model.sheet.DecimalMark;
import app.lote.model.sheet.Notation;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.Repeats;
import app.lote.model.sheet.Tabs;
import app.lote.model.sheet.TypedChoices;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How to read a sheet, where Lote should not work it out itself. */
public final class ReadingOptions {

    @Option(names = "--map", paramLabel = "FIELD=COLUMN", order = 10)
    List<String> map = new ArrayList<>();

    @Option(names = "--ignore", paramLabel = "COLUMN", order = 11)
    List<String> ignore = new ArrayList<>();

    @Option(names = "--sheet", paramLabel = "NAME", order = 12)
    List<String> sheets = new ArrayList<>();

    @Option(names = "--all-sheets", order = 13)
    boolean allSheets;

    @Option(names = "--repeats", paramLabel = "last|first|sum", order = 14)
    @Nullable
    String repeats;

    @Option(names = "--header-row", paramLabel = "N", order = 15)
    @Nullable
    Integer headerRow;

    @Option(names = "--encoding", paramLabel = "NAME", order = 16)
    @Nullable
    String encoding;

    @Option(names = "--separator", paramLabel = "C", order = 17)
    @Nullable
    String separator;

    @Option(names = "--decimal", paramLabel = "comma|point", order = 18)
    @Nullable
    DecimalMark decimal;

    @Option(names = "--stock-word", paramLabel = "WORD=N", order = 18)
    List<String> stockWords = new ArrayList<>();

    @Option(names = "--date-order", paramLabel = "dmy|mdy", order = 18)
    @Nullable
    String dateOrder;

    @Option(names = "--partial", order = 19)
    boolean partial;

    @Option(names = "--complete", order = 19)
    boolean complete;

    /** Refuses what only a supplier's list has, for any other file. */
    public void validate(boolean ofSupplier) {
        if (partial && complete) {
            throw Failure.of(Reason.INVALID, "cli.usage.either", "--partial", "--complete");
        }
        if (ofSupplier) {
            return;
        }
        if (partial || complete) {
            throw Failure.of(Reason.INVALID, "supplier.option-needs-supplier", partial ? "--partial" : "--complete");
        }
        if (!stockWords.isEmpty() || dateOrder != null) {
            throw Failure.of(
                    Reason.INVALID,
                    "supplier.option-needs-supplier",
                    dateOrder == null ? "--stock-word" : "--date-order");
        }
        TypedChoices.onlyForLists(map).ifPresent(name -> {
            throw Failure.of(Reason.INVALID, "supplier.field-needs-supplier", name);
        });
    }

    /** What is given here about a supplier's list, beside its reading. */
    public ListSource.Answers answers() {
        return new ListSource.Answers((partial || complete) ? Boolean.valueOf(partial) : null);
    }

    /** What is given here, and the rest from {@code base}. */
    public ReadOptions over(ReadOptions base) {
        if (headerRow != null && headerRow < 0) {
            throw Failure.of(Reason.INVALID, "cli.usage.bad-value", headerRow, "--header-row N");
        }
        if (allSheets && !sheets.isEmpty()) {
            throw Failure.of(Reason.INVALID, "sheet.option.all-and-named");
        }
        Notation notation = new Notation(
                headerRow,
                encoding == null ? null : charset(encoding),
                separator == null ? null : character(separator),
                decimal);
        Repeats meaning = repeats == null ? null : Choices.parse(Repeats.class, repeats);
        ReadOptions typed =
                TypedChoices.of(map, stockWords, dateOrder == null ? null : Choices.parse(DateOrder.class, dateOrder));
        return new ReadOptions(
                        typed.map(), ignore, List.of(), new Tabs(sheets, allSheets), notation, meaning, typed.terms())
                .over(base);
    }

    private static String charset(String name) {
        try {
            return Charset.forName(name).name();
        } catch (IllegalArgumentException e) {
            throw Failure.of(Reason.INVALID, "cli.usage.bad-encoding", name);
        }
    }

    private static Character character(String typed) {
        if (typed.equalsIgnoreCase("tab") || typed.equals("\\t")) {
            return '\t';
        }
        if (typed.length() != 1 || "\"\r\n".contains(typed)) {
            throw Failure.of(Reason.INVALID, "cli.usage.bad-separator");
        }
        return typed.charAt(0);
    }
}
