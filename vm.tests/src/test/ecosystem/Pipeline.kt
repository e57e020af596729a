// Coroutines on a thread pool: channels, flows, cancellation, timeouts and failures.
import kotlinx.coroutines.*
import kotlinx.coroutines.channels.Channel
import kotlinx.coroutines.flow.*
import kotlinx.coroutines.sync.Mutex
import kotlinx.coroutines.sync.withLock

data class Square(val root: Int, val value: Long)

fun main() = runBlocking {
    val squares = (1..1000).map { n -> async(Dispatchers.Default) { yield(); Square(n, n.toLong() * n) } }.awaitAll()
    println("${squares.last()} ${squares.sumOf { it.value }}")

    val channel = Channel<Int>(4)
    launch(Dispatchers.IO) {
        repeat(500) { channel.send(it) }
        channel.close()
    }
    println(channel.consumeAsFlow().filter { it % 7 == 0 }.map { it * 2 }.flowOn(Dispatchers.Default).toList().takeLast(3))

    val mutex = Mutex()
    var counter = 0
    withContext(Dispatchers.Default) { repeat(50) { launch { repeat(100) { mutex.withLock { counter++ } } } } }
    println(counter)

    val waiting = launch(start = CoroutineStart.UNDISPATCHED) {
        try {
            awaitCancellation()
        } finally {
            println("cancelled")
        }
    }
    waiting.cancelAndJoin()
    println(withTimeoutOrNull(20) { delay(600_000) })
    println(runCatching { coroutineScope { launch { error("a child failed") } } }.exceptionOrNull()?.message)
    println(sequence { var n = 1; while (true) { yield(n); n *= 3 } }.take(6).joinToString())
}
