# The major sources of traffic, by what Google Analytics takes them for.
#
#   name        a source of that name, as in utm_source=name
#   name.*      the same, and that name under any country's domain: name.com, name.de, name.co.uk
#   name.tld    that host
#
# The prefixes www., m., l., lm., mobile. and web. of a host are ignored, but no others: a search
# engine's other hosts are its mail and its documents.
search: [
  google.*, bing.*, cn.bing.com, yahoo.*, search.yahoo.com, search.yahoo.co.jp, duckduckgo.*, ecosia.*, yandex.*, ya.ru, baidu.*, naver.*,
  search.naver.com, daum.*, search.daum.net, seznam.*, search.seznam.cz, sogou.*, so.com, qwant.*, lite.qwant.com, startpage.*,
  search.brave.com, kagi.com, mojeek.com, aol.*, search.aol.com, ask.*, lycos.*, rambler.*, dogpile.com, go.mail.ru, coccoc.com,
  com.google.android.googlequicksearchbox,
  ar.search.yahoo.com, au.search.yahoo.com, br.search.yahoo.com, ca.search.yahoo.com, de.search.yahoo.com, es.search.yahoo.com,
  fr.search.yahoo.com, in.search.yahoo.com, it.search.yahoo.com, mx.search.yahoo.com, nl.search.yahoo.com, tw.search.yahoo.com,
  uk.search.yahoo.com, us.search.yahoo.com, r.search.yahoo.com]
social: [
  facebook.*, fb, fb.me, business.facebook.com, messenger.*, instagram.*, ig, threads.net, threads.com, twitter.*, t.co, x.com,
  linkedin.*, lnkd.in, com.linkedin.android, pinterest.*, reddit.*, old.reddit.com, out.reddit.com, tiktok.*, snapchat.*, tumblr.*, whatsapp.*,
  t.me, telegram.org, discord.com, bsky.app, bluesky, mastodon.social, news.ycombinator.com, hacker news, lobste.rs, quora.*, medium.com,
  stackoverflow.*, stackexchange.*, vk.com, away.vk.com, vkontakte.*, ok.ru, weibo.*, wechat.*, douban.*, zhihu.com, line.me, nicovideo.jp, kakao.com, xing.*,
  nextdoor.*, meetup.*, flickr.*, goodreads.*, yelp.*, tripadvisor.*, glassdoor.*, foursquare.*, blogger.*, blogspot.*, wordpress.com,
  livejournal.*, disqus.*, digg.*, getpocket.*, slideshare.net, deviantart.*, myspace.*, skype.*, researchgate.*, academia.edu]
video: [
  youtube.*, youtu.be, music.youtube.com, vimeo.*, player.vimeo.com, twitch.*, player.twitch.tv, dailymotion.*, netflix.*, hulu.*, disneyplus.*,
  ted.*, wistia.*, youku.*, iqiyi.*, bilibili.com, rumble.com]
shopping: [
  amazon.*, ebay.*, etsy.*, walmart.*, alibaba.*, aliexpress.*, shopify.*, shop.app, shopping.google.com, google shopping, shopping.yahoo.co.jp,
  shopping.yahoo.com, mercadolibre.*, shopzilla.*, idealo.*, kelkoo.*, pricerunner.*, allegro.pl, flipkart.com, taobao.com, temu.com]
# A visitor who comes back from one of these, or from a host below it, was not referred by it.
payment: [
  paypal.com, stripe.com, klarna.com, adyen.com, mollie.com, sofort.com, braintreegateway.com, checkout.com, worldpay.com, squareup.com,
  pay.google.com, pay.amazon.com, payments.amazon.com, payments-eu.amazon.com, pay.shopify.com, afterpay.com, affirm.com, clearpay.co.uk,
  payu.com, razorpay.com, alipay.com, mercadopago.com, paddle.com, 2checkout.com, authorize.net, gocardless.com, sagepay.com, opayo.co.uk,
  ideal.nl, giropay.de, przelewy24.pl, redsys.es, cardinalcommerce.com, arcot.com]
