package vm.bench.workloads.apps;

import java.io.IOException;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.standard.StandardAnalyzer;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.IntPoint;
import org.apache.lucene.document.StoredField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.SerialMergeScheduler;
import org.apache.lucene.index.StoredFields;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.PhraseQuery;
import org.apache.lucene.search.PrefixQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import vm.bench.workloads.Checksum;
import vm.bench.workloads.Rng;
import vm.bench.workloads.Workload;

/** Lucene on one thread: builds an index in memory and searches it. */
public final class Lucene implements Workload {
    private static final int DOCUMENTS = 500;
    private static final int WORDS_PER_DOCUMENT = 50;
    private static final int QUERIES = 120;
    private static final String BODY = "body";
    /** Held here because the logging framework refers to its loggers weakly. */
    private static final Logger LOG = Logger.getLogger("org.apache.lucene");

    private final String[] words = new Rng(17).words(1_000);

    @Override
    public void setUp() {
        LOG.setLevel(Level.OFF);
    }

    @Override
    public long run() throws IOException {
        Rng rng = new Rng(170);
        try (Directory directory = new ByteBuffersDirectory()) {
            index(directory, rng);
            return search(directory, rng);
        }
    }

    private void index(Directory directory, Rng rng) throws IOException {
        try (Analyzer analyzer = new StandardAnalyzer();
                IndexWriter writer = new IndexWriter(
                        directory, new IndexWriterConfig(analyzer).setMergeScheduler(new SerialMergeScheduler()))) {
            for (int id = 0; id < DOCUMENTS; id++) {
                StringBuilder body = new StringBuilder();
                for (int i = 0; i < WORDS_PER_DOCUMENT; i++) {
                    body.append(word(rng)).append(' ');
                }
                Document document = new Document();
                document.add(new StoredField("id", id));
                document.add(new IntPoint("year", 1950 + rng.next(75)));
                document.add(new TextField(BODY, body.toString(), Field.Store.NO));
                writer.addDocument(document);
            }
        }
    }

    private long search(Directory directory, Rng rng) throws IOException {
        try (DirectoryReader reader = DirectoryReader.open(directory)) {
            IndexSearcher searcher = new IndexSearcher(reader);
            searcher.setQueryCache(null);
            StoredFields stored = searcher.storedFields();
            long sum = 0;
            for (int i = 0; i < QUERIES; i++) {
                for (ScoreDoc hit : searcher.search(query(i, rng), 5).scoreDocs) {
                    sum = Checksum.mix(
                            sum,
                            stored.document(hit.doc)
                                    .getField("id")
                                    .numericValue()
                                    .intValue());
                }
            }
            return sum;
        }
    }

    private Query query(int number, Rng rng) {
        return switch (number % 4) {
            case 0 -> term(rng);
            case 1 -> new PhraseQuery(3, BODY, word(rng), word(rng));
            case 2 -> new PrefixQuery(new Term(BODY, word(rng).substring(0, 2)));
            default ->
                new BooleanQuery.Builder()
                        .add(term(rng), Occur.MUST)
                        .add(term(rng), Occur.SHOULD)
                        .add(IntPoint.newRangeQuery("year", 1960, 2010), Occur.FILTER)
                        .build();
        };
    }

    private Query term(Rng rng) {
        return new TermQuery(new Term(BODY, word(rng)));
    }

    private String word(Rng rng) {
        return words[rng.skewed(words.length)];
    }
}
