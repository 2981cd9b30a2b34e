package app.lote.cli.command.option;

import app.lote.cli.Cli;
import app.lote.model.catalog.Field;
import app.lote.model.sheet.DecimalMark;
import app.lote.model.sheet.ReadOptions;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How to read a sheet, where Lote should not work it out itself. */
public final class ReadingOptions {
    @Option(names = "--map", paramLabel = "FIELD=COLUMN", order = 10)
    List<String> map = new ArrayList<>();

    @Option(names = "--sheet", paramLabel = "NAME", order = 11)
    @Nullable
    String sheet;

    @Option(names = "--header-row", paramLabel = "N", order = 12)
    @Nullable
    Integer headerRow;

    @Option(names = "--encoding", paramLabel = "NAME", order = 13)
    @Nullable
    String encoding;

    @Option(names = "--separator", paramLabel = "C", order = 14)
    @Nullable
    String separator;

    @Option(names = "--decimal", paramLabel = "comma|point", order = 15)
    @Nullable
    DecimalMark decimal;

    /** What is given here, and the rest from {@code base}. */
    public ReadOptions over(ReadOptions base) {
        if (headerRow != null && headerRow < 0) {
            throw Failure.of(Reason.INVALID, "cli.usage.bad-value", headerRow, "--header-row N");
        }
        Map<Field, String> columns = new HashMap<>(base.map());
        for (String pair : map) {
            String[] parts = pair.split("=", 2);
            if (parts.length < 2) {
                throw Failure.of(Reason.INVALID, "cli.usage.bad-value", pair, "--map FIELD=COLUMN");
            }
            columns.put(Cli.choice(Field.class, parts[0].strip()), parts[1]);
        }
        return new ReadOptions(
                columns,
                sheet != null ? sheet : base.sheet(),
                headerRow != null ? headerRow : base.headerRow(),
                encoding != null ? charset(encoding) : base.encoding(),
                separator != null ? character(separator) : base.separator(),
                decimal != null ? decimal : base.decimal());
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
