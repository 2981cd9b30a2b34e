package app.lote.ui;

import static app.lote.testing.LoteFixture.soon;

import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import app.lote.testing.origin.FileServer;
import app.lote.testing.origin.Letter;
import app.lote.testing.origin.MailServer;
import java.time.Instant;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class OriginScreenTest {
    private static final String LIST = "Code,Cost,Stock\nHAT,11,5\n";

    @RegisterExtension
    final User user = new User();

    private final LoteFixture lote = user.lote;

    @BeforeEach
    void openRules() {
        lote.run("sku,price,currency,stock\nHAT,20,BRL,2\n");
        Commands.expect(lote, 0, "suppliers add Norte --markup 100");
        user.opens();
        user.presses("Suppliers");
        user.presses("Rules…");
    }

    private void savesAndGetsTheList() {
        user.presses("Save");
        soon().until(() -> !lote.services().suppliers().get("Norte").fetched().isEmpty());
        lote.services().lists().queueDue();
        soon().until(() -> lote.priceList().equals("HAT=22"));
    }

    @Test
    void aFileServerIsAcceptedTestedAndSaved() {
        try (FileServer server = new FileServer(FileServer.Kind.FTPS, lote.home.resolve("served"))) {
            server.put("precos_1.csv", LIST, Instant.now());
            user.chooses("comesBy", "From an SFTP or FTP server");
            user.types("serverAddress", "ftps://" + server.address() + "/precos_*.csv");
            user.types("serverUser", FileServer.USER);
            user.types("serverPassword", FileServer.PASSWORD);
            user.presses("Test");
            user.presses("I have checked this fingerprint: accept it");

            user.sees("Lote would take “precos_1.csv”", "are encrypted");
            savesAndGetsTheList();
        }
    }

    @Test
    void aDoubtfulListWaitsUnderTodayAndIsImportedOnlyAfterAQuestion() {
        try (MailServer server = new MailServer()) {
            Instant now = lote.clock.instant();
            server.deliver(new Letter("vendas@norte.test", "Tabela", now).attach("precos.csv", LIST), now);
            server.connect(lote);
            Commands.expect(lote, 0, "suppliers edit Norte --mail-from vendas@norte.test");
            Commands.expect(lote, 3, "refresh Norte");

            user.presses("Today");
            user.sees("anyone can forge a sender");
            user.presses("Review");
            user.presses("Import for real");
            user.presses("I trust it: import");

            soon().until(() -> lote.priceList().equals("HAT=22"));
        }
    }

    @Test
    void aMailboxIsConnectedFromTheListsForm() {
        try (MailServer server = new MailServer()) {
            Instant now = lote.clock.instant();
            server.deliver(Letter.vouched("vendas@norte.test", "Tabela", now).attach("precos.csv", LIST), now);
            user.chooses("comesBy", "By e-mail");
            user.presses("Connect a mailbox…");
            user.types("mailAddress", MailServer.ADDRESS);
            user.types("mailPassword", MailServer.PASSWORD);
            user.types("mailServer", server.address());
            user.types("vouchedBy", MailServer.VOUCHER);
            user.presses("Test and save");
            user.presses("I have checked this fingerprint: accept it");
            user.sees("has no keychain");
            user.presses("Close");
            user.types("sender", "vendas@norte.test");
            user.presses("Test");

            user.sees("Lote would take “precos.csv”", "vouches that it is from vendas@norte.test");
            savesAndGetsTheList();
        }
    }
}
