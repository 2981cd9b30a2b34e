package app.lote.cli;

import static java.util.Objects.requireNonNull;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.LoteCommand;
import app.lote.cli.command.catalog.CatalogsCommand;
import app.lote.cli.command.catalog.DeleteCommand;
import app.lote.cli.command.catalog.EditCommand;
import app.lote.cli.command.catalog.ExportCommand;
import app.lote.cli.command.catalog.ProductCommand;
import app.lote.cli.command.catalog.ProductsCommand;
import app.lote.cli.command.job.ApplyCommand;
import app.lote.cli.command.job.CancelCommand;
import app.lote.cli.command.job.ChangesCommand;
import app.lote.cli.command.job.DemoCommand;
import app.lote.cli.command.job.DismissCommand;
import app.lote.cli.command.job.ImportCommand;
import app.lote.cli.command.job.PauseCommand;
import app.lote.cli.command.job.ProblemsCommand;
import app.lote.cli.command.job.ReportCommand;
import app.lote.cli.command.job.ResumeCommand;
import app.lote.cli.command.job.RetryCommand;
import app.lote.cli.command.job.StartCommand;
import app.lote.cli.command.job.StatusCommand;
import app.lote.cli.command.job.UndoCommand;
import app.lote.cli.command.mail.MailCommand;
import app.lote.cli.command.option.Choices;
import app.lote.cli.command.shop.PublishCommand;
import app.lote.cli.command.shop.PullCommand;
import app.lote.cli.command.shop.ShopsCommand;
import app.lote.cli.command.source.SourcesCommand;
import app.lote.cli.command.supplier.CostsCommand;
import app.lote.cli.command.supplier.RefreshCommand;
import app.lote.cli.command.supplier.RepriceCommand;
import app.lote.cli.command.supplier.SuppliersCommand;
import app.lote.cli.command.system.BackupCommand;
import app.lote.cli.command.system.CallbacksCommand;
import app.lote.cli.command.system.CheckCommand;
import app.lote.cli.command.system.RestoreCommand;
import app.lote.cli.command.system.ServeCommand;
import app.lote.cli.command.system.SettingsCommand;
import app.lote.cli.command.system.StatsCommand;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Invocation;
import app.lote.cli.output.ProgressLine;
import app.lote.cli.output.Terminal;
import app.lote.cli.output.UsagePrinter;
import app.lote.model.catalog.ExportFormat;
import app.lote.model.sheet.DecimalMark;
import app.lote.model.shop.PublishOptions;
import app.lote.model.shop.remote.ShopKind;
import app.lote.service.Lote;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Turns a terminal's arguments into a command, and runs it. */
public final class Cli {
    private static final Logger LOG = Logger.getLogger(Cli.class.getName());
    private static final Map<String, Class<?>> COMMANDS = commands();

    private final Terminal terminal;
    private @Nullable LoteCommand action;

    public Cli(Terminal terminal) {
        this.terminal = terminal;
    }

    public static boolean isCommand(String word) {
        return COMMANDS.containsKey(word);
    }

    /** Returns an exit status if there is nothing to run: help was asked for, or the usage is wrong. */
    public OptionalInt parse() {
        List<String> arguments = terminal.invocation().arguments();
        UsagePrinter usage = new UsagePrinter(terminal);
        try {
            ParseResult result = parser(arguments).parseArgs(arguments.toArray(String[]::new));
            while (result.hasSubcommand() && !result.isUsageHelpRequested()) {
                result = result.subcommand();
            }
            if (result.isVersionHelpRequested()) {
                return OptionalInt.of(usage.version());
            }
            if (result.isUsageHelpRequested() || !(result.commandSpec().userObject() instanceof LoteCommand parsed)) {
                return OptionalInt.of(usage.help(result));
            }
            parsed.validate(terminal);
            action = parsed;
            return OptionalInt.empty();
        } catch (ParameterException e) {
            return OptionalInt.of(usage.explain(e));
        } catch (Failure e) {
            terminal.say(e.message());
            return OptionalInt.of(ExitStatus.USAGE);
        }
    }

    public boolean isServe() {
        return action instanceof ServeCommand;
    }

    /** Runs what {@link #parse} found. Never throws. */
    public int run(CommandContext context) {
        try {
            try {
                return attempt(requireNonNull(action), context);
            } finally {
                terminal.flush();
            }
        } catch (IOException | UncheckedIOException e) {
            terminal.outputFailed(e);
            return ExitStatus.FAILED;
        }
    }

    private int attempt(LoteCommand parsed, CommandContext context) throws IOException {
        try {
            if (parsed.needsDatabase()) {
                open(context.lote());
                context.lote().worker().recheckTrouble();
            }
            int status = parsed.run(context, terminal);
            return status == ExitStatus.INTERRUPTED || isServe() ? status : tidy(context.lote(), status);
        } catch (UncheckedIOException e) {
            throw e;
        } catch (CancellationException e) {
            return ExitStatus.INTERRUPTED;
        } catch (Failure e) {
            if (e.reason().deservesLog()) {
                LOG.log(Level.WARNING, "A command failed", e);
            }
            terminal.say(e.message());
        } catch (RuntimeException | OutOfMemoryError e) {
            LOG.log(Level.SEVERE, "A command met an unexpected error", e);
            terminal.say("core.unexpected", context.lote().logFolder());
        }
        return ExitStatus.FAILED;
    }

    private void open(Lote lote) {
        ProgressLine line = new ProgressLine(terminal);
        Optional<Message> migrated;
        try {
            migrated = lote.lifecycle()
                    .open(percent ->
                            line.show(percent, 100, () -> terminal.texts().get("core.migration.running", percent)));
        } finally {
            line.clear();
        }
        migrated.ifPresent(terminal::say);
    }

    /** Backs up what the command has changed. Damage that this brings to light fails the command. */
    private int tidy(Lote lote, int status) {
        terminal.flush();
        List<Failure> troubles = lote.worker().tidyAfterCommand();
        troubles.forEach(trouble -> terminal.say(trouble.message()));
        return troubles.stream().anyMatch(trouble -> trouble.reason() == Reason.DAMAGED) ? ExitStatus.FAILED : status;
    }

    /** Knows only the command that is named, if one is: describing them all would slow every start. */
    private CommandLine parser(List<String> arguments) {
        CommandLine parser = new CommandLine(new Root());
        String named = arguments.isEmpty() ? "" : arguments.get(0);
        COMMANDS.forEach((name, type) -> {
            if (name.equals(named) || !isCommand(named)) {
                parser.addSubcommand(name, CommandSpec.forAnnotatedObject(type));
            }
        });
        return parser.setExpandAtFiles(false)
                .registerConverter(DecimalMark.class, word -> Choices.parse(DecimalMark.class, word))
                .registerConverter(ShopKind.class, word -> Choices.parse(ShopKind.class, word))
                .registerConverter(PublishOptions.Only.class, word -> Choices.parse(PublishOptions.Only.class, word))
                .registerConverter(ExportFormat.class, word -> Choices.parse(ExportFormat.class, word));
    }

    private static Map<String, Class<?>> commands() {
        Map<String, Class<?>> commands = new LinkedHashMap<>();
        commands.put("demo", DemoCommand.class);
        commands.put("import", ImportCommand.class);
        commands.put("reprice", RepriceCommand.class);
        commands.put("refresh", RefreshCommand.class);
        commands.put("pull", PullCommand.class);
        commands.put("publish", PublishCommand.class);
        commands.put("resume", ResumeCommand.class);
        commands.put("start", StartCommand.class);
        commands.put("pause", PauseCommand.class);
        commands.put("cancel", CancelCommand.class);
        commands.put("dismiss", DismissCommand.class);
        commands.put("retry", RetryCommand.class);
        commands.put("apply", ApplyCommand.class);
        commands.put("undo", UndoCommand.class);
        commands.put("status", StatusCommand.class);
        commands.put("report", ReportCommand.class);
        commands.put("problems", ProblemsCommand.class);
        commands.put("changes", ChangesCommand.class);
        commands.put("products", ProductsCommand.class);
        commands.put("product", ProductCommand.class);
        commands.put("costs", CostsCommand.class);
        commands.put("edit", EditCommand.class);
        commands.put("delete", DeleteCommand.class);
        commands.put("catalogs", CatalogsCommand.class);
        commands.put("export", ExportCommand.class);
        commands.put("suppliers", SuppliersCommand.class);
        commands.put("mail", MailCommand.class);
        commands.put("shops", ShopsCommand.class);
        commands.put("sources", SourcesCommand.class);
        commands.put("serve", ServeCommand.class);
        commands.put("stats", StatsCommand.class);
        commands.put("callbacks", CallbacksCommand.class);
        commands.put("check", CheckCommand.class);
        commands.put("backup", BackupCommand.class);
        commands.put("restore", RestoreCommand.class);
        commands.put("settings", SettingsCommand.class);
        return commands;
    }

    @Command(name = "lote")
    static final class Root {
        @Option(names = Invocation.DATA_OPTION, paramLabel = "DIR")
        @Nullable
        String dataFolder;

        @Option(
                names = {"-h", "--help"},
                usageHelp = true)
        boolean help;

        @Option(names = "--version", versionHelp = true)
        boolean version;
    }
}
