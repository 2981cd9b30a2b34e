package app.lote.cli.output;

import static java.util.Objects.requireNonNullElse;

import app.lote.support.Failure;
import app.lote.text.Message;
import picocli.CommandLine;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Help, and what is wrong with a command line, in the user's language. */
public final class UsagePrinter {
    private final Terminal terminal;

    public UsagePrinter(Terminal terminal) {
        this.terminal = terminal;
    }

    public int version() {
        terminal.print(
                "Lote " + requireNonNullElse(UsagePrinter.class.getPackage().getImplementationVersion(), "dev"));
        terminal.flush();
        return ExitStatus.DONE;
    }

    /** Also what a command line without a command gets, which is wrong usage. */
    public int help(ParseResult result) {
        CommandLine command = result.commandSpec().commandLine();
        command.setResourceBundle(terminal.texts().bundle("help"));
        command.getCommandSpec()
                .usageMessage()
                .abbreviateSynopsis(true)
                .sortOptions(false)
                .longOptionsMaxWidth(26);
        command.getCommandSpec().parser().separator(" ");
        String text = command.getUsageMessage(CommandLine.Help.Ansi.OFF);
        if (!result.isUsageHelpRequested()) {
            terminal.draw(text);
            return ExitStatus.USAGE;
        }
        terminal.print(text.stripTrailing());
        terminal.flush();
        return ExitStatus.DONE;
    }

    public int explain(ParameterException error) {
        String command = error.getCommandLine().getCommandSpec().qualifiedName();
        terminal.say("cli.usage.see-help", cause(error), command);
        return ExitStatus.USAGE;
    }

    private static Message cause(ParameterException error) {
        if (error.getCause() instanceof Failure failure) {
            return failure.message();
        }
        if (error instanceof UnmatchedArgumentException unmatched) {
            // What follows "=" may be a secret.
            String word = unmatched.getUnmatched().get(0).split("=", 2)[0];
            return unmatched.getSuggestions().isEmpty()
                    ? Message.of("cli.usage.unknown", word)
                    : Message.of(
                            "cli.usage.misspelt",
                            word,
                            unmatched.getSuggestions().get(0));
        }
        if (error instanceof MissingParameterException missing) {
            return Message.of("cli.usage.missing", name(missing.getMissing().get(0)));
        }
        if (error instanceof OverwrittenOptionException twice) {
            return Message.of("cli.usage.twice", name(twice.getOverwritten()));
        }
        return error.getArgSpec() != null && error.getValue() != null
                ? Message.of("cli.usage.bad-value", error.getValue(), name(error.getArgSpec()))
                : Message.of("core.text", String.valueOf(error.getMessage()));
    }

    private static String name(ArgSpec argument) {
        return argument instanceof OptionSpec option && option.arity().max() > 0
                ? option.longestName() + " " + option.paramLabel()
                : argument instanceof OptionSpec flag ? flag.longestName() : argument.paramLabel();
    }
}
