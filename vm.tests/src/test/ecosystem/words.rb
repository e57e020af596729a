# Blocks, modules, metaprogramming, fibers, threads, the standard library and calls into Java.
require 'json'
require 'set'

Word = Struct.new(:text, :count) do
  include Comparable

  def <=>(other)
    [other.count, text] <=> [count, other.text]
  end
end

class Echo
  def method_missing(name, *arguments)
    "#{name}(#{arguments.join(', ')})"
  end
end

text = 'the quick brown fox jumps over the lazy dog and the quick cat ' * 50
words = text.scan(/\w+/).tally.map { |word, count| Word.new(word, count) }.sort
puts JSON.generate(words.first(3).map(&:to_h))
puts words.map { |word| word.text.size }.to_set.sort.inspect
puts Echo.new.anything(1, :two)
puts (1..30).reduce(:*), Rational(3, 4) + Rational(1, 6), format('%.4f', Math.sqrt(2))

fibonacci = Enumerator.new do |out|
  a, b = 0, 1
  loop do
    out << a
    a, b = b, a + b
  end
end
puts Array.new(10) { fibonacci.next }.inspect
puts (1..4).map { |n| Thread.new { (1..1000 * n).sum } }.map(&:value).inspect

case { name: 'tenon', parts: [1, 2, 3] }
in { name: String => name, parts: [first, *rest] }
  puts "#{name} #{first} #{rest}"
end

begin
  Integer('twelve')
rescue ArgumentError => e
  puts e.message
end

map = java.util.TreeMap.new
words.each { |word| map.put(word.text, word.count) }
puts map.first_key, map.entry_set.stream.map_to_long { |entry| entry.value }.sum
