package vm.bench.workloads.apps;

import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Properties;
import vm.bench.workloads.Checksum;
import vm.bench.workloads.Rng;
import vm.bench.workloads.Workload;

/** The H2 database in memory: inserts, transactions, joins and aggregates. */
public final class H2 implements Workload {
    private static final int CUSTOMERS = 100;
    private static final int ORDERS = 1_700;
    private static final int PAYMENTS = 500;
    private static final String[] SCHEMA = {
        "CREATE TABLE customer(id INT PRIMARY KEY, name VARCHAR(20), region INT, balance BIGINT)",
        "CREATE TABLE orders(id INT PRIMARY KEY, customer INT REFERENCES customer(id), amount DECIMAL(10, 2))",
        "CREATE INDEX by_amount ON orders(amount)",
    };
    private static final String[] REPORTS = {
        "SELECT c.region, COUNT(*), SUM(o.amount) FROM orders o JOIN customer c ON c.id = o.customer"
                + " GROUP BY c.region ORDER BY c.region",
        "SELECT name, balance FROM customer WHERE name LIKE '%a%' ORDER BY balance, id",
        "SELECT id, amount FROM orders WHERE amount BETWEEN 100 AND 300 ORDER BY amount DESC, id LIMIT 50",
        "SELECT id FROM customer c WHERE (SELECT MAX(amount) FROM orders WHERE customer = c.id) > 900 ORDER BY id",
    };

    @Override
    public long run() throws SQLException {
        Rng rng = new Rng(14);
        try (Connection db = new org.h2.Driver().connect("jdbc:h2:mem:", new Properties());
                Statement statement = db.createStatement()) {
            for (String definition : SCHEMA) {
                statement.execute(definition);
            }
            db.setAutoCommit(false);
            load(db, rng);
            pay(db, rng);
            long sum = 0;
            for (String report : REPORTS) {
                try (ResultSet rows = statement.executeQuery(report)) {
                    sum = Checksum.mix(sum, hash(rows));
                }
            }
            return sum;
        }
    }

    private static void load(Connection db, Rng rng) throws SQLException {
        String[] names = rng.words(CUSTOMERS);
        try (PreparedStatement insert = db.prepareStatement("INSERT INTO customer VALUES(?, ?, ?, 0)")) {
            for (int id = 0; id < CUSTOMERS; id++) {
                insert.setInt(1, id);
                insert.setString(2, names[id]);
                insert.setInt(3, rng.next(10));
                insert.executeUpdate();
            }
        }
        try (PreparedStatement insert = db.prepareStatement("INSERT INTO orders VALUES(?, ?, ?)")) {
            for (int id = 0; id < ORDERS; id++) {
                insert.setInt(1, id);
                insert.setInt(2, rng.next(CUSTOMERS));
                insert.setBigDecimal(3, BigDecimal.valueOf(rng.next(100_000), 2));
                insert.executeUpdate();
            }
        }
        db.commit();
    }

    private static void pay(Connection db, Rng rng) throws SQLException {
        try (PreparedStatement update = db.prepareStatement("UPDATE customer SET balance = balance + ? WHERE id = ?")) {
            for (int i = 0; i < PAYMENTS; i++) {
                update.setInt(1, rng.next(500));
                update.setInt(2, rng.next(CUSTOMERS));
                update.executeUpdate();
                if (i % 10 == 0) {
                    db.rollback();
                } else {
                    db.commit();
                }
            }
        }
    }

    private static long hash(ResultSet rows) throws SQLException {
        int columns = rows.getMetaData().getColumnCount();
        long hash = 0;
        while (rows.next()) {
            for (int column = 1; column <= columns; column++) {
                hash = Checksum.mix(hash, rows.getString(column).hashCode());
            }
        }
        return hash;
    }
}
