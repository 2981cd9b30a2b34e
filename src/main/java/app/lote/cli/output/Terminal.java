package app.lote.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import app.lote.queue.Caller;
import app.lote.support.Failure;
import app.lote.support.OperatingSystem;
import app.lote.support.Reason;
import app.lote.text.Message;
import app.lote.text.Texts;
import com.google.gson.JsonElement;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** One command's streams, language and Ctrl-C. Results go to standard output, and all else to standard error. */
public final class Terminal {
    private final Invocation invocation;
    private final OutputStream out;
    private final OutputStream err;
    private final Texts texts;
    private final Charset charset;
    private final CompletableFuture<Stop> stop;

    public enum Stop {
        /** Ctrl-C, or whatever is to be taken as one. */
        INTERRUPT,
        /** The process that runs the command is leaving, and the one that it was typed in will run it again. */
        HANDOVER
    }

    public Terminal(Invocation invocation, OutputStream out, OutputStream err) {
        this(invocation, out, err, new CompletableFuture<>());
    }

    private Terminal(Invocation invocation, OutputStream out, OutputStream err, CompletableFuture<Stop> stop) {
        this.stop = stop;
        this.invocation = invocation;
        this.out = new BufferedOutputStream(out, 1 << 15);
        this.err = err;
        this.texts = Texts.forTerminal(Locale.forLanguageTag(invocation.languageTag()));
        this.charset = Charset.forName(invocation.charset());
    }

    /** Prints to standard error too, for a job that is not the command's result. The caller flushes it. */
    public Terminal withoutResults() {
        return new Terminal(invocation, err, err, stop);
    }

    public Invocation invocation() {
        return invocation;
    }

    public Texts texts() {
        return texts;
    }

    /** The first request counts. */
    public void requestStop(Stop why) {
        stop.complete(why);
    }

    public Optional<Stop> stop() {
        return Optional.ofNullable(stop.getNow(null));
    }

    /** Completes with the first request to stop. */
    public CompletableFuture<Stop> whenStopped() {
        return stop;
    }

    public void say(String code, Object... arguments) {
        say(Message.of(code, arguments));
    }

    public void say(Message message) {
        draw(texts.get(withOneLineArguments(message)).replace("\n", System.lineSeparator()) + System.lineSeparator());
    }

    /** To standard error, as it is. */
    void draw(String text) {
        flush();
        tell(text);
    }

    /** Says why standard output cannot be written, unless its reader has simply seen enough, as "head" does. */
    public void outputFailed(Exception error) {
        String cause =
                String.valueOf(requireNonNullElse(error.getCause(), error).getMessage());
        if (!cause.toLowerCase(Locale.ROOT).contains("pipe")) {
            tell(texts.get("cli.output-failed", cause) + System.lineSeparator());
        }
    }

    private void tell(String text) {
        try {
            err.write(encode(text));
            err.flush();
        } catch (IOException e) {
            // Nobody reads the messages any more, which is no reason to stop the work.
        }
    }

    public void print(String line) {
        write(encode(line + System.lineSeparator()));
    }

    public void print(Message message) {
        print(oneLine(texts.get(message)));
    }

    /** A Windows shell reads a pipe in the console's code page, so JSON is plain ASCII there. */
    public void print(JsonElement json) {
        boolean takesUtf8 = charset.equals(UTF_8) && OperatingSystem.current() != OperatingSystem.WINDOWS;
        write(((takesUtf8 ? json.toString() : AsciiFallback.forJson(json.toString())) + "\n").getBytes(UTF_8));
    }

    public OutputStream out() {
        return out;
    }

    public void flush() {
        try {
            out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A path as it was meant where it was typed. */
    public Path path(String typed) {
        try {
            return Path.of(invocation.directory()).resolve(typed);
        } catch (InvalidPathException e) {
            throw badPath(typed);
        }
    }

    public static Failure badPath(String typed) {
        boolean windows = OperatingSystem.current() == OperatingSystem.WINDOWS;
        return Failure.of(Reason.INVALID, windows ? "cli.bad-windows-path" : "cli.bad-path", typed);
    }

    public Caller caller(boolean waits) {
        return new Caller(Caller.Door.TERMINAL, waits, invocation.requestKey(), invocation.environment());
    }

    /** A cell's line breaks and escape sequences must not reach the screen. */
    public static String oneLine(String text) {
        return text.codePoints()
                .map(letter -> Character.isISOControl(letter) ? ' ' : letter)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }

    /** A message may have lines of its own, but no text that it quotes may add one. */
    private static Message withOneLineArguments(Message message) {
        return new Message(
                message.code(),
                message.arguments().stream()
                        .map(argument -> argument instanceof Message inner
                                ? withOneLineArguments(inner)
                                : argument instanceof String text ? oneLine(text) : argument)
                        .toList());
    }

    private byte[] encode(String text) {
        return (charset.equals(UTF_8) ? text : AsciiFallback.forText(text, charset)).getBytes(charset);
    }

    private void write(byte[] bytes) {
        try {
            out.write(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
