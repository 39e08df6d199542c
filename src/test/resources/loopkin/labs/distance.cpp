#include <bits/stdc++.h>
#define rep(i, a, b) for (int i = (a); i < (b); i++)
typedef long long ll;

struct Result { int cost; bool exact; };

Result distance(const std::string& s, const std::string& t) {
    int n = s.size(), m = (int) t.length();
    std::vector<std::vector<int> > d(n + 1, std::vector<int>(m + 1));
    rep(i, 0, n + 1) d[i][0] = i; // => parallel yes
    rep(i, 1, n + 1) { // => parallel no OPENS
        rep(j, 1, m + 1) { // => serial no
            d[i][j] = std::min(std::min(d[i - 1][j], d[i][j - 1]) + 1, d[i - 1][j - 1] + (s[i - 1] != t[j - 1]));
        }
    }
    return {d[n][m], true};
}

int main() {
    std::map<std::string, ll> seen;
    std::string word;
    while (std::cin >> word) // => serial no IN_ORDER
        seen[word]++;
    for (auto& [key, times] : seen) // => serial no IN_ORDER
        std::cout << key << "\n";
}
