description: A post with its thread; five levels deep, in several scripts, with emoji and a map.
fields:
  id: &id {type: i64, range: [1000000000000000000, 2000000000000000000]}
  created_at: timestamp
  language: {type: enum, symbols: [en, es, ja, ru, ar, hi, de], skew: true}
  text:
    type: string
    words: [20, 120]
    vocabulary: &vocabulary
      [the, and, you, this, that, with, have, just, really, today, people, never, think, about,
       "{word}", "{word}", "{word}", "{word},", "{word}.", "it's", "don't", "{number}", "100%",
       "\"{word}\"", "“{word}”", "{word}!\n", "\n\n-", "and/or", "C:\\{word}", "<3", "Q&A",
       "#{word}", "@{word}", "https://example.com/{hex}", mañana, café, größer, naïve, привет,
       спасибо, 今日は, ありがとう, 東京の天気, 谢谢大家, 안녕하세요, مرحبا, नमस्ते, καλημέρα,
       😀, 🎉🎉, 👍🏽, 👩‍💻, ❤️]
  author: &author
    fields:
      id: *id
      handle: {type: string, choices: ["{word}_{byte}", "{word}"]}
      display_name: {type: string, words: [1, 3], vocabulary: *vocabulary}
      verified: {type: bool, chance: 0.1}
      followers: {type: i32, range: [0, 50000000], skew: true}
      bio: {type: string, words: [3, 25], vocabulary: *vocabulary, absent: 0.4}
  place:
    absent: 0.7
    fields:
      name: string
      latitude: {type: f64, range: [-90, 90], decimals: 6}
      longitude: {type: f64, range: [-180, 180], decimals: 6}
  reactions:
    type: map
    count: [1, 8]
    keys: [like, repost, bookmark, 😀, 🎉, ❤️, 👍🏽, "{word}"]
    of: {type: i32, range: [1, 200000], skew: true}
  hashtags: {type: list, count: [0, 8], skew: true, of: string}
  media:
    type: list
    count: [0, 4]
    skew: true
    of:
      fields:
        url: {type: string, choices: ["https://media.example.com/{hex}{hex}/{word}.jpg"]}
        width: {type: i32, range: [200, 4096]}
        height: {type: i32, range: [200, 4096]}
        alt_text: {type: string, words: [3, 20], vocabulary: *vocabulary, absent: 0.5}
  comments:
    type: list
    count: [1, 6]
    of:
      fields:
        id: *id
        author: *author
        text: &reply {type: string, words: [2, 60], skew: true, vocabulary: *vocabulary}
        replies:
          type: list
          count: [0, 5]
          skew: true
          of:
            fields:
              id: *id
              author: *author
              text: *reply
