package app.lote.store.migration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.sheet.DecimalMark;
import app.lote.model.sheet.RowPlace;
import app.lote.model.shop.PublishOptions;
import app.lote.model.shop.remote.ShopKind;
import app.lote.queue.Caller;
import app.lote.service.Concerns;
import app.lote.testing.BankServer;
import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import app.lote.testing.origin.FileServer;
import app.lote.testing.origin.Letter;
import app.lote.testing.origin.MailServer;
import app.lote.testing.shop.MockShop;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Some weeks of an owner's work, which leave one of everything that a data folder can hold. */
final class ReleaseScenario {
    private static final String ALFA = "Code,EAN,Name,Cost,Pack,Discount,IPI,RRP,MAP,Stock\n";
    private static final String ALFA_COLUMNS = " --map cost=Cost --map pack=Pack --map discount=Discount --map tax=IPI"
            + " --map rrp=RRP --map min-price=MAP";
    private static final String SENDER = "vendas@delta.test";

    private final LoteFixture lote;

    ReleaseScenario(LoteFixture lote) {
        this.lote = lote;
    }

    /** Returns the secrets that it has used. It ends at about the present time. */
    List<String> play() throws IOException {
        lote.clock.advance(Duration.ofDays(-127));
        ownSheets();
        run(0, "shops add toy --kind demo --catalog loja");
        run(0, "pull toy");
        termsAndTies();
        lote.clock.advance(Duration.ofDays(7));
        heldAndLocked();
        lote.clock.advance(Duration.ofDays(7));
        bankRateOverLink();
        fileServer();
        mailbox();
        String shopKey = realShop();
        lote.clock.advance(Duration.ofDays(7));
        whatOnlyTheWindowStores();
        unfinishedJobs();
        return List.of(shopKey, FileServer.PASSWORD, MailServer.PASSWORD);
    }

    /** A pruned import, a callback that fails, lookups, an undo that a later import inherits from, and a held price. */
    private void ownSheets() throws IOException {
        send(3, "old.csv --catalog kitchen", "sku,name,price\nOLD,Old mug,5\nOLD2,Old cup,dunno\n");
        lote.tidyAfterDays(100, 2);
        run(0, "settings --keep-days 400");
        run(
                0,
                "sources add erp --url https://erp.example.com/prices/{sku} --header X-Key:~{secret} --secret-env ERP_KEY");
        send(
                0,
                "may.csv --map sku=Artigo --map name=Rótulo --map price=Quanto --on-success /dev/null/results",
                "Artigo;Rótulo;Quanto;NCM\nA1;Pão de açúcar;1.234,50;1905\nA2;Caneca;9,90;6912\n");
        send(
                0,
                "first.csv --catalog kitchen",
                "sku,name,price,stock,Colour\nK1,Kettle,10,1,red\nK2,Knife,20,2,\nOLD,,6,,\n");
        long second = send(0, "second.csv --catalog kitchen", "sku,price,stock\nK1,11,5\nK3,33,7\n");
        send(0, "third.csv --catalog kitchen", "sku,stock\nK1,9\n");
        run(0, "undo " + second);
        send(3, "looked-up.csv --catalog kitchen --price-url " + lote.prices.template(), "sku,name\nL1,Lamp\nX1,Lid\n");
        send(3, "wild.csv --catalog kitchen --max-change 30", "sku,price,stock\nK2,200,8\n");
        run(0, "delete L1 --catalog kitchen");
        send(0, "spare.csv --catalog spare", "sku,price\nS1,1\n");
        run(0, "catalogs rename spare gone");
        run(0, "catalogs remove gone --yes");
        send(0, "large.csv --catalog large", LoteFixture.sheetOf(2_001)); // fewer would get no index of their SKUs
    }

    /** The list's last three rows share no barcode with the shop. */
    private void termsAndTies() throws IOException {
        run(
                0,
                "suppliers add alfa --catalog loja --match barcode --markup 60 --markup-rule 50;category=Chás --ending 0.90"
                        + " --freight 0.50 --discount 2+1 --vat 5 --min-margin 10 --stock both --stock-buffer 1"
                        + " --stock-cap 50 --missing withdraw");
        long list = send(3, "alfa-1.csv --supplier alfa" + ALFA_COLUMNS, alfaList("278.00", "16.00", "13.00"));
        RowPlace row = new RowPlace(0, 2);
        Map<String, String> typed = new HashMap<>(lote.services().reports().cellsOf(list, row, DecimalMark.POINT));
        typed.put("price", "10.50");
        lote.end(lote.services()
                .edits()
                .mend(list, row, typed.remove("sku"), typed, DecimalMark.POINT, Caller.WINDOW)
                .id());
        run(0, "suppliers tie alfa --likely");
        run(0, "suppliers tie alfa A7 MER-004 --units 6");
        run(0, "suppliers ignore alfa A8");
        run(3, "publish toy"); // holds a price that would end a sale
    }

    private static String alfaList(String box, String ground, String decaf) {
        return ALFA + """
                A1,7890000410458,Capsules,1O.50,UN,,,,,30
                A2,7890000410106,Beans,%s,CX 10,10%%,5%%,49.90,39.90,18
                A3,7890000410243,Ground,%s,UN,,,,,12
                A4,7890000410311,Decaf,%s,UN,,,,,9
                A5,7890000410526,Mate,106.80,CX 12,10+5%%,,,,40
                A6,,Moedor manual de café,85.00,UN,,,,,4
                A7,,Tapioca snack,0.80,UN,,,,,60
                A8,,Floor polish,7.00,UN,,,,,3
                """.formatted(box, ground, decaf);
    }

    /** Two prices are held, and one is dismissed. A list is undone, and so are a publish and a supplier's removal. */
    private void heldAndLocked() throws IOException {
        long list = send(
                3,
                "alfa-2.csv --supplier alfa",
                alfaList("300.00", "60.00", "50.00").replaceAll("A5.*\n", ""));
        run(0, "dismiss " + list + " --sku CAF-004");
        run(0, "edit UTE-005 --catalog loja --set price=60 --set extra:Shelf=B4");
        run(0, "edit DOC-002 --catalog loja --set price=19.90");
        run(3, "publish toy");
        run(0, "edit DOC-005 --catalog loja --set price=37.90");
        run(0, "undo " + run(3, "publish toy"));
        run(0, "undo " + send(0, "alfa-stock.csv --supplier alfa --partial", "Code,Stock\nA2,2\n"));
        run(0, "suppliers add gone --catalog loja --markup 100 --stock supplier");
        send(0, "gone.csv --supplier gone", "sku,cost,stock,gone\nMER-001,15,9,a\n");
        run(0, "suppliers remove gone");
    }

    /** The dollar moves from 5 to 5.25. The link's second download fails. */
    private void bankRateOverLink() throws IOException {
        BankServer bank = new BankServer(lote);
        HttpServer web = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        web.createContext("/beta.csv", exchange -> {
            try (exchange) {
                exchange.sendResponseHeaders(200, 0);
                exchange.getResponseBody().write("sku,cost,stock\nDOC-001,2,5\nCAF-001,9,5\n".getBytes(UTF_8));
            }
        });
        web.start();
        bank.closesAt("5.0000");
        run(
                0,
                "suppliers add beta --catalog loja --markup 100 --currency USD --exchange USD=ptax+2 --stock supplier"
                        + " --missing keep --retries 0 --link http://127.0.0.1:"
                        + web.getAddress().getPort() + "/beta.csv");
        run(0, "refresh beta");
        lote.clock.advance(Duration.ofDays(4));
        bank.closesAt("5.2500");
        web.removeContext("/beta.csv");
        run(1, "refresh beta");
        web.stop(0);
        bank.afterEach(null);
    }

    private void fileServer() {
        try (FileServer server = new FileServer(FileServer.Kind.SFTP, lote.home.resolve("served"))) {
            server.put(
                    "gama_2026-03-02.csv",
                    "sku,cost,stock,rrp\nMER-002,14,8,28.90\n",
                    Instant.parse("2026-03-02T08:00:00Z"));
            lote.environment.put("GAMA_PASSWORD", FileServer.PASSWORD);
            run(
                    0,
                    "suppliers add gama --catalog loja --price-from rrp --rrp-off 10 --stock supplier --missing keep"
                            + " --every 24 --secret-env GAMA_PASSWORD --link " + server.link("gama_*.csv"));
            run(0, "refresh gama");
        }
    }

    /** The second message is not vouched for, so its list is only tried, and waits. */
    private void mailbox() {
        try (MailServer server = new MailServer()) {
            server.connect(lote);
            run(
                    0,
                    "suppliers add delta --catalog loja --sku-pattern MER-{code} --markup 100 --missing keep --every 1"
                            + " --mail-subject tabela --mail-from " + SENDER);
            server.deliver(
                    Letter.vouched(SENDER, "Tabela", lote.clock.instant()).attach("delta.csv", "Code,Cost\n003,11\n"),
                    lote.clock.instant());
            run(0, "refresh delta");
            lote.clock.advance(Duration.ofHours(1));
            server.deliver(
                    new Letter(SENDER, "Tabela", lote.clock.instant()).attach("unproven.csv", "Code,Cost\n003,12\n"),
                    lote.clock.instant());
            run(3, "refresh delta");
        }
    }

    /** The shop sells 2 of the owner's own 4, and changes a price that Lote changes too. Returns its key. */
    private String realShop() throws IOException {
        try (MockShop shop = MockShop.of(ShopKind.WOOCOMMERCE)) {
            shop.add("HAT", "20", 4).onSaleFor("18");
            shop.addVariant("Bonnet", "Blue", "CAP", "10", 5);
            lote.environment.put("SHOP_KEY", shop.secret());
            run(0, "shops add woo --kind woocommerce --catalog hats --secret-env SHOP_KEY --url " + shop.address());
            run(0, "pull woo");
            run(0, "suppliers add norte --catalog hats --markup 100 --stock both --missing keep --publish woo");
            send(0, "norte.csv --supplier norte", "sku,cost,stock\nHAT,11,10\n");
            run(0, "publish woo");
            shop.item("HAT").stock = 12;
            shop.item("CAP").price = new BigDecimal("12");
            run(0, "edit CAP --catalog hats --set price=11");
            run(3, "publish woo");
            return shop.secret();
        }
    }

    private void whatOnlyTheWindowStores() throws IOException {
        Concerns concerns = lote.services().concerns();
        concerns.all().forEach(concerns::dismiss);
        lote.services().notifiedAlerts().replaceAll(Set.of("held shop 1 1"));
        long dropped = send(0, "dropped.csv", "sku,name,price\nW1,Whisk,4\n");
        lote.services()
                .movedFiles()
                .add(Path.of("/sheets/inbox/imported/dropped.csv"), lote.jobs().status(dropped));
    }

    /** Each sheet has the products N1 to N20, whose price or cost is their number. */
    private void unfinishedJobs() throws IOException {
        send(1, "unclear.csv --catalog unclear", "alpha,beta\nB1,Mug\n");
        send(0, "delayed.csv --catalog delayed --no-wait --delay 600", numbered("price", 0));
        send(0, "cheap.csv --catalog depot", numbered("price", 0));
        long dearer = send(0, "dearer.csv --catalog depot --batch-size 1", numbered("price", 1));
        pause(5, () -> lote.jobs().undo(dearer, Caller.WINDOW).id());
        pauseImport("tried.csv --catalog kitchen --dry-run", numbered("price", 0));
        pauseImport("long.csv --catalog outlet", numbered("price", 0));
        run(
                0,
                "suppliers add slow --catalog annex --new add --markup 100 --currency USD --exchange USD=5 --missing keep");
        run(0, "catalogs currency annex BRL");
        pauseImport("slow.csv --supplier slow", numbered("cost", 0));
        send(0, "alfa-3.csv --supplier alfa --partial", "Code,Stock\nA2,25\n");
        pause(
                1,
                () -> lote.services()
                        .shops()
                        .publish("toy", PublishOptions.DEFAULT, Caller.WINDOW)
                        .id());
    }

    private static String numbered(String amount, int more) {
        return IntStream.rangeClosed(1, 20)
                .mapToObj(number -> "N" + number + "," + (number + more) + "\n")
                .collect(Collectors.joining("", "sku," + amount + "\n", ""));
    }

    private void pauseImport(String arguments, String text) throws IOException {
        long id = send(0, arguments + " --batch-size 1 --no-wait --delay 60", text);
        pause(5, () -> lote.jobs().startNow(id, Caller.WINDOW).id());
    }

    private void pause(int commits, LongSupplier start) {
        assertThat(lote.pauseAfter(commits, start).state()).isEqualTo(JobState.PAUSED);
    }

    /** Imports a text, under the name that is the first of the arguments. */
    private long send(int status, String arguments, String text) throws IOException {
        Files.writeString(lote.home.resolve(arguments.split(" ")[0]), text);
        return run(status, "import " + arguments);
    }

    /** Returns the number of the latest job. */
    private long run(int status, String line) {
        Commands.expect(lote, status, line);
        return lote.jobs().all().stream().mapToLong(JobStatus::id).max().orElse(0);
    }
}
